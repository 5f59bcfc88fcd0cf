import { flowsIn, mainFlows } from "../flows.js";
import { launchFirefox } from "./driver.js";

mainFlows(flowsIn(launchFirefox));
