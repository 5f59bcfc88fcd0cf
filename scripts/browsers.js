// Finds the browsers that tests and benchmarks drive, and installs them if there are none.

import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { aptAdvice, aptInstall } from "./apt.js";
import { fail, say } from "./run.js";
import { CACHE } from "./toolchain.js";

/** @typedef {{ CHROMIUM: string, CHROMEDRIVER: string, FIREFOX: string }} Browsers By the variable that overrides each. */

export const QUIET_CHROMIUM = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

const DEBIAN_PACKAGES = ["chromium", "chromium-driver", "firefox-esr"];
const WEBKIT_PACKAGES = ["webkit2gtk-driver", "xvfb", "xauth", "dbus-x11"];
/** In bytes. A larger file is a program, and not a script that starts one. */
const LONGEST_LAUNCHER = 100_000;

/**
 * Ubuntu's browsers are snaps, or scripts that start one. A snap has a temporary folder of its own,
 * so it cannot read the profile that a test makes for it.
 * @param {string} path
 */
function isSnap(path) {
  if (basename(realpathSync(path)) === "snap") return true;
  return statSync(path).size < LONGEST_LAUNCHER && readFileSync(path, "utf8").includes("/snap/bin/");
}

/** @param {string[]} names */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const suffix = process.platform === "win32" ? ".exe" : "";
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name + suffix)));
  return paths.find((path) => existsSync(path) && !isSnap(path));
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
  if (Object.values(installed()).includes(undefined)) aptInstall(DEBIAN_PACKAGES);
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
On Debian, run: ${aptAdvice(DEBIAN_PACKAGES)}
Elsewhere, set CHROMIUM, CHROMEDRIVER and FIREFOX to the paths of those programs.`);
  }
}

/**
 * Tells whether WebKitGTK's driver is there, with a virtual screen to run it on. Only Linux has them.
 * CI fails without them, so that WebKit cannot go untested unnoticed.
 */
export function findWebKit() {
  const isThere = () => Boolean(onPath("WebKitWebDriver") && onPath("xvfb-run"));
  if (isThere() || (aptInstall(WEBKIT_PACKAGES) && isThere())) return true;
  const notice = `WebKit is not installed. On Debian or Ubuntu, run: ${aptAdvice(WEBKIT_PACKAGES)}`;
  if (process.env.CI) fail(notice);
  say(notice);
  return false;
}
