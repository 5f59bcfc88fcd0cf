/**
 * Lets other tasks run. Unlike a timer, it is not slowed down in a background tab.
 * @returns {Promise<void>}
 */
export function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

/**
 * Makes a function that runs `action` at once if the last run is `gap` ms ago, and else when it is.
 * @param {() => void} action
 */
export function throttled(action) {
  let ranAt = -Infinity;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  function run() {
    ranAt = performance.now();
    action();
  }
  return (/** @type {number} */ gap) => {
    clearTimeout(timer);
    const wait = ranAt + gap - performance.now();
    if (wait > 0) timer = setTimeout(run, wait);
    else run();
  };
}
