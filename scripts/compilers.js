// Finds the compilers that the command's tests and benchmark need, and installs those that are missing.

import { aptAdvice, aptInstall } from "./apt.js";
import { fail, output, say } from "./run.js";

/** JavaScript needs only Node. A tool is run, because macOS has stubs on PATH for those that it lacks. */
const COMPILERS = [
  { name: "Python", extension: "py", probe: ["python3", "--version"], debian: "python3" },
  { name: "Java", extension: "java", probe: ["javac", "-version"], debian: "default-jdk-headless" },
  { name: "C++", extension: "cpp", probe: ["c++", "--version"], debian: "g++" },
];

const missing = () => COMPILERS.filter(({ probe }) => output(probe) === undefined);

/** The file extensions of the languages that must be skipped. Under CI, one that is missing is a failure. */
export function languagesWithoutCompiler() {
  const wanted = missing();
  if (wanted.length === 0) return [];
  aptInstall(wanted.map(({ debian }) => debian));
  return missing().map(({ name, extension, debian }) => {
    const notice = `${name} is not installed. On Debian or Ubuntu, run: ${aptAdvice([debian])}`;
    if (process.env.CI) fail(notice);
    say(`Skipping its programs: ${notice}`);
    return extension;
  });
}
