// Runs the library off the main thread. It answers requests one at a time, in order.

import packed from "../generated/alloff.gz";
import { call, initSync, look } from "../generated/alloff_wasm.js";
import type { Job, Message } from "./engine";
import type { Found, Reply } from "./protocol";

const post = (message: Message) => postMessage(message);

async function start(): Promise<void> {
  // WebKit cannot read a Blob in the worker of a page that was opened from disk, so the bytes go through a Response.
  const unpacked = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  initSync({ module: await new Response(unpacked).arrayBuffer() });
  post({ life: "started" });
}

const watcher = {
  milliseconds: () => performance.now(),
  show: (found: string) => post({ interim: JSON.parse(found) as Found }),
};

const ready = start();

onmessage = ({ data }: MessageEvent<Job>) => {
  const answer = () => ("rgba" in data ? look(JSON.stringify(data.look), data.rgba) : call(JSON.stringify(data), watcher));
  ready.then(() => post(JSON.parse(answer()) as Reply)).catch(() => post({ life: "failed" }));
};
