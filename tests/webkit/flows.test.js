import { flowsIn, mainFlows } from "../flows.js";
import { launchWebKit } from "./driver.js";

mainFlows(flowsIn(launchWebKit));
