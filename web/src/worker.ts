// Runs the library off the main thread. It answers requests one at a time, in order.

import { call, initSync } from "../generated/alloff_wasm.js";
import module from "../generated/alloff_wasm_bg.wasm";
import type { Request } from "./protocol";

initSync({ module });

onmessage = ({ data }: MessageEvent<Request>) => {
  const began = performance.now();
  let nextReport = 100;
  const report = (best: number, lowerBound: number): boolean => {
    const elapsed = performance.now() - began;
    if (elapsed >= nextReport) {
      nextReport = elapsed + 250;
      postMessage({ progress: { best, lowerBound } });
    }
    return elapsed < 1000 * data.seconds;
  };
  postMessage(JSON.parse(call(JSON.stringify(data), { report })));
};
