/** The bundled `engine/worker.js`, which the build puts in. */
declare const WORKER_SOURCE: string;

/** The bundled `element/element.css`, which the build puts in. */
declare const ELEMENT_STYLES: string;

/** The build imports a text file as its text. */
declare module "*.txt" {
  const text: string;
  export default text;
}

/** The gzipped wasm module, which the build puts in. */
declare module "#packed-wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
