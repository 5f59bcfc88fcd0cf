// Installs Debian packages, on machines where that needs nobody's password.

import { attempt, output, say } from "./run.js";

/** What goes before a command to run it as root, or `undefined` where it must not be. */
function asRoot() {
  if (process.getuid?.() === 0) return [];
  // A CI machine is thrown away afterwards. A person's own is not ours to change.
  return process.env.CI ? ["sudo", "--non-interactive"] : undefined;
}

/**
 * Tells whether the packages were installed.
 * @param {string[]} packages
 */
export function aptInstall(packages) {
  const prefix = asRoot();
  if (!prefix || !output(["apt-get", "--version"])) return false;
  say(`Installing ${packages.join(", ")}`);
  const aptGet = [...prefix, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"];
  attempt([...aptGet, "update"]);
  return attempt([...aptGet, "install", "--yes", "--no-install-recommends", ...packages]);
}

/**
 * The command with which a person installs the packages.
 * @param {string[]} packages
 */
export const aptAdvice = (packages) => `sudo apt-get install ${packages.join(" ")}`;
