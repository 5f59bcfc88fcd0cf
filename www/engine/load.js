// Starts the wasm module from bytes inside the script, because fetching fails from disk.

import packed from "#packed-wasm";
import instantiate from "#wasm";

/** @type {Promise<WebAssembly.Module> | undefined} */
let loading;

/** Resolves once the engine's functions can be called. Workers are sent the module. */
export function loadEngine() {
  loading ??= unpack().then(async (module) => {
    await instantiate({ module_or_path: module });
    return module;
  });
  return loading;
}

async function unpack() {
  const text = atob(packed);
  const gzipped = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) gzipped[index] = text.charCodeAt(index);
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  writer.write(gzipped);
  writer.close();
  // Gzip ends with the unpacked length. Collecting through a Response would start all of Node's HTTP client.
  const bytes = new Uint8Array(new DataView(gzipped.buffer).getUint32(gzipped.length - 4, true));
  const reader = readable.getReader();
  for (let filled = 0; filled < bytes.length; ) {
    const { value = bytes } = await reader.read();
    bytes.set(value, filled);
    filled += value.length;
  }
  return WebAssembly.compile(bytes);
}
