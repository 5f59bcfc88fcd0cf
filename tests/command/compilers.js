import { extname } from "node:path";

/** Whether the compiler for a file is there. `npm test` names the languages for which it is not. */
export function canRun(file) {
  const extension = extname(file).slice(1).toLowerCase().replace("cc", "cpp");
  return !process.env.SKIPPED_LANGUAGES?.split(" ").includes(extension);
}
