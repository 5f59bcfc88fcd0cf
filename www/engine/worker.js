// A worker's entry. The first message is the compiled module, and every later one is an order.

import * as engine from "#wasm";
import { takeOrders } from "./jobs.js";

self.onmessage = ({ data: module }) => {
  engine.initSync({ module });
  const take = takeOrders(engine, (report) => self.postMessage(report));
  self.onmessage = ({ data: order }) => take(order);
};
