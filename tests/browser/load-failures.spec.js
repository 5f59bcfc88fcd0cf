// When the engine cannot start, the page gives the reason that is true.

import { pageSource } from "../support.js";
import { expect, test } from "./app.js";

/** Gzip in base64 begins with these letters. */
const damaged = (source) => source.replace(/(H4sI.{5000}).{8}/, "$1AAAAAAAA");
const after = (script) => (source) => source.replace("<head>", `<head><script>${script}</script>`);
const failing = (error) => after(`WebAssembly.instantiate = () => Promise.reject(${error})`);

for (const [cause, change, sentence, policy] of [
  ["an old browser", after("delete window.DecompressionStream"), "too old"],
  ["a security policy", (source) => source, "Content Security Policy blocks", "script-src 'unsafe-inline'"],
  ["a damaged copy", damaged, "copy of Ships and Marbles is damaged"],
  ["a lack of memory", failing('new RangeError("Out of memory")'), "not enough memory"],
  ["anything else", failing('new Error("<b>Odd</b>")'), "could not start. Error: <b>Odd</b>"],
]) {
  test(`${cause} is not blamed on a lack of WebAssembly`, async ({ app, page, host }) => {
    await page.goto(host({ "/": change(pageSource()) }, policy && { "content-security-policy": policy }));
    await expect(app.alert).toContainText(sentence);
  });
}
