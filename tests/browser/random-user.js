// A seeded user who does anything. The page's clock, dice and threads are the test's, so a seed replays.

import { dice, FIRST, forms, linkTo } from "../support.js";

const KEYS = [
  ...[
    "Space",
    "Enter",
    "Escape",
    "Tab",
    "Home",
    "End",
    "PageDown",
    "PageUp",
    "Control+z",
    "Control+y",
    "Backspace",
  ],
  ...["Left", "Right", "Up", "Down"].flatMap((way) => [`Arrow${way}`, `Shift+Arrow${way}`]),
  ..."bef0+-[]<>^v.",
];

const VIEWS = [
  "hide=1&start=0,0",
  "symbols=1",
  "tool=predict&ask=seconds",
  "tool=starts&cost=links",
  "lang=java&sweep=1",
  "tool=mistakes&printed=20",
];

const PASTES = [
  ...forms.map(({ text }) => text),
  ...VIEWS.map((view) => `Have a look: https://example.org/${linkTo(FIRST, view)}`),
  '0)\n{"><"}\nReturns: 3\n1)\n{">><<"}\nReturns: 10',
  "class EllysGame:\n    def getMax(self, board):\n        return 0",
  `One\n${linkTo("><")}\n\nTwo\n${linkTo("WB-")}`,
];

/** Runs in the page. Jobs then take turns on its own thread, and all that is timed waits for `pass`. */
function takeOverTime(seed) {
  let [now, lastId, state] = [0, 0, seed];
  const timers = new Map();
  Math.random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const realFrame = requestAnimationFrame.bind(window);
  window.realFrames = async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(realFrame);
  };
  performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
  window.setTimeout = (callback, delay = 0, ...given) => {
    timers.set(++lastId, { due: now + delay, run: () => callback(...given) });
    return lastId;
  };
  window.clearTimeout = (id) => timers.delete(id);
  window.requestAnimationFrame = (callback) => setTimeout(() => callback(now), 50);
  window.Worker = undefined;
  MessagePort.prototype.postMessage = () => {};
  Object.defineProperty(MessagePort.prototype, "onmessage", { set: (callback) => setTimeout(callback) });
  window.pass = async (milliseconds) => {
    for (const end = now + milliseconds; ; ) {
      const [[id, timer] = []] = [...timers].sort(([, one], [, other]) => one.due - other.due);
      now = Math.min(timer?.due ?? end, end);
      if (!timer || timer.due > end) return;
      timers.delete(id);
      timer.run();
      // Whatever awaited that timer goes on before the next one.
      for (let turn = 0; turn < 10; turn++) await null;
    }
  };
  // A window in full screen cannot be resized.
  Element.prototype.requestFullscreen = () => Promise.reject();
  window.print = () => {};
}

/** Runs in the page. Uses one of the controls that can be reached, which is many times as quick as a real click. */
function useControl([which, how]) {
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.getElementById("app");
  const controls = [...front.querySelectorAll("button, select, input, textarea, summary")].filter(
    (control) =>
      control.checkVisibility() &&
      !control.readOnly &&
      !/^(Save|Open|Copy|Print)/.test(control.textContent.trim()),
  );
  const control = controls[which % controls.length];
  control.focus();
  if (control.matches("button, summary, [type=checkbox], [type=radio]")) return control.click();
  if (control.matches("select")) control.selectedIndex = how % control.length;
  else if (control.type === "range") control.value = (control.max * (how % 101)) / 100;
  else control.value = control.type === "number" ? how % 24 : [">>v\n^.<", "W-B", "16", "x", ""][how % 5];
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type));
}

/** Opens the page, and returns a function that does one thing in it. */
export async function randomUser(app, seed) {
  const { page } = app;
  const roll = dice(seed);
  await page.addInitScript(takeOverTime, seed);
  page.on("filechooser", () => {});
  app.frames = (count = 2) =>
    page.evaluate((count) => window.realFrames(count).then(() => window.pass(100)), count);
  await app.open();
  const session = await page.context().newCDPSession(page);

  async function spot() {
    const [across, down] = [15 + roll(70), 15 + roll(70)];
    const { x, y, width, height } = (await app.board.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
    return [x + (width * across) / 100, y + (height * down) / 100];
  }
  async function travel(way) {
    const { currentIndex, entries } = await session.send("Page.getNavigationHistory");
    if (!entries[currentIndex + way]?.url.startsWith("file:")) return;
    await page.evaluate(
      (way) =>
        new Promise((arrived) => addEventListener("popstate", arrived, { once: true }) ?? history.go(way)),
      way,
    );
    await app.frames();
  }
  const actions = [
    ...Array(15).fill(() => page.evaluate(useControl, [roll(1e6), roll(1e6)])),
    ...Array(7).fill(() => app.keys(KEYS[roll(KEYS.length)])),
    ...Array(4).fill(async () => page.mouse.click(...(await spot()))),
    () => page.evaluate((index) => document.querySelectorAll("[role=tab]")[index]?.click(), roll(4)),
    async () => app.drag(await spot(), await spot()),
    () =>
      app.board.dispatchEvent("wheel", {
        deltaY: roll(600) - 400,
        ctrlKey: true,
        clientX: 200,
        clientY: 250,
      }),
    ...Array(2).fill(() =>
      app.paste(PASTES[roll(2) ? roll(PASTES.length) : forms.length + roll(PASTES.length - forms.length)]),
    ),
    () => travel(roll(2) ? 1 : -1),
    () => page.setViewportSize({ width: 360 + roll(1000), height: 400 + roll(400) }).then(() => app.frames()),
  ];
  return async () => {
    await actions[roll(actions.length)]();
    // The browser tells of sizes and of what is in view in frames of its own.
    await page.evaluate(
      (milliseconds) => window.realFrames(1).then(() => window.pass(milliseconds)),
      roll(4) * 60,
    );
  };
}
