import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { driverPath, findTool } from "./language.js";

/** On Windows, `python3` is often only a link to the app store. */
const INTERPRETERS = process.platform === "win32" ? ["py", "python"] : ["python3", "python"];

/** @type {import("./language.js").Language} */
export const python = {
  extensions: [".py", ".py3", ".pyw"],
  async prepare(text, { game, owner = "", method }, folder) {
    writeFileSync(join(folder, "program.py"), text);
    return [findTool(INTERPRETERS), "-B", "-X", "utf8", driverPath("driver.py"), game, method, owner];
  },
};
