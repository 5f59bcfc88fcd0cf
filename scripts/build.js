// `npm run build`

import { installPackages } from "./toolchain.js";

installPackages();
// These need the packages that were only just installed.
const { buildWasm } = await import("./build-wasm.js");
const { bundleCommand, bundleElement, bundlePackage, bundlePage } = await import("./bundle.js");
await buildWasm();
bundlePage();
bundleElement();
bundlePackage();
bundleCommand();
