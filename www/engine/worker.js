// A worker's entry. The first message is the compiled module, and every later one is a job.

import { initSync } from "#wasm";
import { takeJobs } from "./jobs.js";

self.onmessage = ({ data: module }) => {
  initSync({ module });
  const take = takeJobs((report) => self.postMessage(report));
  self.onmessage = ({ data: job }) => take(job);
};
