/** The bundled `engine/worker.js`, which the build puts in. */
declare const WORKER_SOURCE: string;

/** The build imports a text file as its text. */
declare module "*.txt" {
  const text: string;
  export default text;
}

/** The gzipped wasm module, which the build imports as base64. */
declare module "#packed-wasm" {
  const base64: string;
  export default base64;
}
