// `npm start`

import { serve } from "../cli/serve.js";

await import("./build.js");
serve();
