// Runs the library off the main thread. It answers requests one at a time, in order.

import gzipped from "../generated/alloff.gz";
import { call, initSync, look } from "../generated/alloff_wasm.js";
import type { Job, Message } from "./engine";
import type { Found, Reply } from "./protocol";

const post = (message: Message) => postMessage(message);

async function start(): Promise<void> {
  // WebKit cannot read a Blob in the worker of a page that was opened from disk, so the bytes go through a Response.
  const unpacked = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  initSync({ module: await new Response(unpacked).arrayBuffer() });
  post({ life: "started" });
}

const watcher = {
  milliseconds: () => performance.now(),
  show: (found: string) => post({ interim: JSON.parse(found) as Found }),
};

/** The side of an all-lit square whose search runs the same code as a large one's, in about a tenth of a second. */
const REHEARSAL_SIDE = 61;
const REST_MILLISECONDS = 300;
let hasRehearsed = false;
let rehearsal: ReturnType<typeof setTimeout> | undefined;

/** A browser optimises only code that has run, so a first search is over twice as slow as a second. This is the first. */
function rehearse(): void {
  hasRehearsed = true;
  const board = Array<string>(REHEARSAL_SIDE).fill("1".repeat(REHEARSAL_SIDE)).join("/");
  call(JSON.stringify({ link: `lights?board=${board}`, solve: true }), { ...watcher, show: () => undefined });
}

/** Only the worker that searches rehearses, and only once it has been at rest for a while. */
function planRehearsal(job: Job): void {
  clearTimeout(rehearsal);
  if ("solve" in job && !hasRehearsed) rehearsal = setTimeout(rehearse, REST_MILLISECONDS);
}

const ready = start();

onmessage = ({ data }: MessageEvent<Job>) => {
  const answer = () =>
    "rgba" in data ? look(JSON.stringify(data.look), data.rgba) : call(JSON.stringify(data), watcher);
  const reply = () => {
    post(JSON.parse(answer()) as Reply);
    planRehearsal(data);
  };
  ready.then(reply).catch(() => post({ life: "failed" }));
};
