// Finds the browsers that tests and benchmarks drive, and installs them if there are none.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { attempt, fail, output, say } from "./run.js";
import { CACHE } from "./toolchain.js";

/** @typedef {{ CHROMIUM: string, CHROMEDRIVER: string, FIREFOX: string }} Browsers By the variable that overrides each. */

export const QUIET_CHROMIUM = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

const IS_ROOT = process.getuid?.() === 0;
const DEBIAN_PACKAGES = ["chromium", "chromium-driver", "firefox-esr"];

/** @param {string[]} names */
function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const suffix = process.platform === "win32" ? ".exe" : "";
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(existsSync);
}

function installed() {
  const { CHROMIUM, CHROMEDRIVER, FIREFOX } = process.env;
  return {
    CHROMIUM: CHROMIUM ?? onPath("chromium", "google-chrome", "chromium-browser"),
    CHROMEDRIVER: CHROMEDRIVER ?? onPath("chromedriver"),
    FIREFOX: FIREFOX ?? onPath("firefox-esr", "firefox"),
  };
}

/**
 * A build from the browser's makers, downloaded once.
 * @param {"CHROME" | "CHROMEDRIVER" | "FIREFOX"} name
 */
async function download(name) {
  const { Browser, BrowserTag, detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } =
    await import("@puppeteer/browsers");
  const [browser, cacheDir, platform] = [Browser[name], join(CACHE, "browsers"), detectBrowserPlatform()];
  const cached = (await getInstalledBrowsers({ cacheDir })).find((found) => found.browser === browser);
  if (cached) return cached.executablePath;
  if (!platform) throw new Error("There is no build for this platform.");
  say(`Downloading ${browser} into ${cacheDir}`);
  const buildId = await resolveBuildId(browser, platform, BrowserTag.STABLE);
  return (await install({ browser, buildId, cacheDir })).executablePath;
}

/** @returns {Promise<Browsers>} */
export async function findBrowsers() {
  if (Object.values(installed()).includes(undefined) && IS_ROOT && output(["apt-get", "--version"])) {
    say(`Installing ${DEBIAN_PACKAGES.join(", ")}`);
    attempt(["apt-get", "update", "-qq"]);
    attempt(["apt-get", "install", "-y", "-qq", ...DEBIAN_PACKAGES], { DEBIAN_FRONTEND: "noninteractive" });
  }
  const { CHROMIUM, CHROMEDRIVER, FIREFOX } = installed();
  try {
    // A driver works only with its own version of the browser, so the two come together.
    const chromium =
      CHROMIUM && CHROMEDRIVER
        ? { CHROMIUM, CHROMEDRIVER }
        : { CHROMIUM: await download("CHROME"), CHROMEDRIVER: await download("CHROMEDRIVER") };
    return { ...chromium, FIREFOX: FIREFOX ?? (await download("FIREFOX")) };
  } catch (error) {
    return fail(`The browsers could not be downloaded: ${error}
On Debian, run: sudo apt-get install ${DEBIAN_PACKAGES.join(" ")}
Elsewhere, set CHROMIUM, CHROMEDRIVER and FIREFOX to the paths of those programs.`);
  }
}
