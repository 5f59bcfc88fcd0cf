// A progress bar on standard error, if a person is watching it.

const WIDTH = 24;

/** @param {number} total */
export function progressBar(total) {
  let done = 0;
  /** @param {string} text */
  function show(text) {
    if (process.stderr.isTTY) process.stderr.write(`\r${text}\x1b[K`);
  }
  function draw() {
    const bar = "█".repeat((WIDTH * done) / total).padEnd(WIDTH, "░");
    show(total === 1 ? "Checking…" : `Checking ${bar} ${done} of ${total}`);
  }
  draw();
  return {
    advance() {
      done++;
      draw();
    },
    clear: () => show(""),
  };
}
