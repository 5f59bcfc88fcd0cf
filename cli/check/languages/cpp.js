import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { CannotRun, compile, driverPath, findTool } from "./language.js";

/**
 * Unoptimised code compiles sooner and keeps its endless loops. The library's checks turn an index that is
 * out of range into a crash, where it would otherwise give a different result from run to run.
 */
const OPTIONS = ["-O0", "-w", "-fpermissive", "-D_GLIBCXX_ASSERTIONS", "-pthread"];

/** @type {import("./language.js").Language} */
export const cpp = {
  extensions: [".cpp", ".cc", ".cxx", ".c++", ".hpp", ".h"],
  async prepare(text, { game, owner, isInNamespace, method }, folder) {
    const compiler = findTool(["g++", "clang++", "c++"]);
    writeFileSync(join(folder, "program.cpp"), `${text}\n`);
    const member = isInNamespace ? `${owner}::${method}` : `std::make_unique<${owner}>()->${method}`;
    const macros = [`-DDRIVER_FUNCTION=${owner ? member : method}`, `-DDRIVER_GAME=${game}`];
    const files = ["-iquote", ".", driverPath("driver.cpp"), "-o", "program.exe"];
    /** @param {string} standard */
    const compileAs = (standard) => compile([compiler, standard, ...OPTIONS, ...macros, ...files], folder);
    // The newer standard takes half as long again to compile, and few programs need it.
    await compileAs("-std=gnu++17").catch((error) =>
      compileAs("-std=gnu++20").catch(() => Promise.reject(withoutDriver(error))),
    );
    return [join(folder, "program.exe")];
  },
};

/** The driver's own complaint is buried in the compiler's account of its templates. @param {Error} error */
function withoutDriver(error) {
  const [demand] =
    /(?<=static.assert.*)the function must be [^"\n]*/.exec(error.message.split("\n")[1] ?? "") ?? [];
  return demand ? new CannotRun(`It cannot be called: ${demand}.`) : error;
}
