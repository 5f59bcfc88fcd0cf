// Installs the packed tarball outside the checkout, as on a machine without Rust.

import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { manifest, NPM, ROOT } from "../scripts/run.js";

const PATH = process.env.PATH.split(delimiter)
  .filter((folder) => !/cargo|rust/i.test(folder))
  .join(delimiter);

export const env = { ...process.env, PATH, BROWSER: "none", PORT: "0" };

export function installTarball(folder) {
  const [program, ...args] = NPM;
  const npm = (cwd, ...command) =>
    execFileSync(program, [...args, ...command], { cwd, env, encoding: "utf8" });
  // Packing the checkout itself would rebuild dist under the other tests.
  const copy = join(folder, "source");
  for (const name of ["cli", "dist", "docs", "scripts", "README.md", "LICENSE"])
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  writeFileSync(join(copy, "package.json"), JSON.stringify({ ...manifest, scripts: undefined }));
  const tarball = npm(copy, "pack", "--silent").trim();
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  npm(folder, "install", "--offline", "--no-audit", join(copy, tarball));
}
