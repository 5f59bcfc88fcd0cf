// Starts the wasm module from bytes inside the script, because fetching fails from disk.

import packed from "#packed-wasm" with { type: "bytes" };
import instantiate from "#wasm";

/** @type {Promise<WebAssembly.Module> | undefined} */
let loading;

/**
 * Resolves once the engine's functions can be called. Workers are sent the module.
 * @returns {Promise<WebAssembly.Module>}
 */
export function loadEngine() {
  loading ??= load();
  return loading;
}

async function load() {
  const module = await WebAssembly.compile(await unpack().catch(blameTheCopy));
  await instantiate({ module_or_path: module });
  return module;
}

function unpack() {
  const gzipped = /** @type {ReadableStream} */ (new Response(packed).body);
  return new Response(gzipped.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

class DamagedCopy extends Error {}

/**
 * Gzip carries a checksum, so bytes that do not unpack were changed after the build.
 * @param {unknown} cause
 * @returns {never}
 */
function blameTheCopy(cause) {
  throw new DamagedCopy("The WebAssembly module inside this script is damaged.", { cause });
}

/**
 * Says why {@link loadEngine} failed, and what the reader can do about it.
 * @param {unknown} error
 * @returns {string}
 */
export function explainLoadFailure(error) {
  const update = "Try a current Chrome, Firefox or Safari.";
  if (typeof WebAssembly === "undefined") {
    return `Ships and Marbles needs WebAssembly, which this browser lacks or has turned off. ${update}`;
  }
  if (typeof DecompressionStream === "undefined") {
    return `This browser is too old for Ships and Marbles. ${update}`;
  }
  if (error instanceof DamagedCopy) return "This copy of Ships and Marbles is damaged. Get a fresh one.";
  // Browsers agree on no type for the next two, only on these words.
  if (/unsafe-eval|\bCSP\b|content security policy/i.test(`${error}`)) {
    return "This site's Content Security Policy blocks the WebAssembly that Ships and Marbles needs. Its owner can allow it with 'wasm-unsafe-eval'.";
  }
  if (/out of memory|allocate/i.test(`${error}`)) {
    return "There is not enough memory to start Ships and Marbles. Close some tabs, then reload.";
  }
  return `Ships and Marbles could not start. ${error}`;
}
