import { existsSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { MEMORY_MB } from "../process.js";
import { CannotRun, compile, driverPath, findTool } from "./language.js";

/** These halve the time in which a short-lived virtual machine does its work. */
const QUICK_START = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];
const IMPORTS = /^(?:.*\b(?:import|package)\s+[\w.*\s]+;)?/s;

/** @type {import("./language.js").Language} */
export const java = {
  extensions: [".java"],
  async prepare(text, { game, owner, method }, folder) {
    const javac = findTool(["javac"]);
    // A bare method gets a class, on the line of the last import so that line numbers hold.
    const source = owner ? text : `${text.replace(IMPORTS, "$& class Program {")}\n}`;
    const options = [
      ...QUICK_START.map((flag) => `-J${flag}`),
      "-encoding",
      "UTF-8",
      "-proc:none",
      "-nowarn",
    ];
    mkdirSync(join(folder, "classes"));
    /** @param {string} file */
    function compileAs(file) {
      writeFileSync(join(folder, file), source);
      const sources = [file, driverPath("ShipsAndMarblesDriver.java")];
      return compile([javac, ...options, "-cp", "classes", "-d", "classes", ...sources], folder);
    }
    await compileAs(`${owner ?? "Program"}.java`).catch((error) => {
      // The file must be named after its public class, and the compiler knows best which that is.
      const wanted = error instanceof CannotRun && /in a file named ([^\s/\\]+\.java)/.exec(error.message);
      if (!wanted) throw error;
      return compileAs(wanted[1]);
    });
    const heap = `-Xmx${MEMORY_MB / 2}m`;
    return [runtimeOf(javac), ...QUICK_START, heap, "-cp", "classes", "ShipsAndMarblesDriver", game, method];
  },
};

/** The `java` on PATH may be too old for the classes of this compiler. @param {string} javac */
function runtimeOf(javac) {
  const sibling = join(dirname(realpathSync(javac)), basename(javac).replace("javac", "java"));
  return existsSync(sibling) ? sibling : findTool(["java"]);
}
