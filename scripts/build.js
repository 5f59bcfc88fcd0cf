// `npm run build`

import { buildWasm } from "./build-wasm.js";
import { installPackages } from "./toolchain.js";

installPackages();
buildWasm();
const { bundlePackage, bundlePage } = await import("./bundle.js");
bundlePage();
bundlePackage();
