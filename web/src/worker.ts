// Runs the library off the main thread. It answers requests one at a time, in order.

import { call, initSync, look } from "../generated/alloff_wasm.js";
import { DIGITS, LENGTH, TEXT } from "../generated/packed";
import type { Job, Message } from "./engine";
import type { Found, Reply } from "./protocol";

const post = (message: Message) => postMessage(message);

/** The gzipped library, which the page holds as five digits of base 85 for every four bytes. */
function packed(): ArrayBuffer {
  const values = new Uint8Array(128);
  for (const [value, digit] of [...DIGITS].entries()) values[digit.charCodeAt(0)] = value;
  const bytes = new DataView(new ArrayBuffer((TEXT.length / 5) * 4));
  for (let word = 0; word < TEXT.length / 5; word++) {
    let number = 0;
    for (let place = 5 * word; place < 5 * word + 5; place++) number = 85 * number + (values[TEXT.charCodeAt(place)] ?? 0);
    bytes.setUint32(4 * word, number);
  }
  return bytes.buffer.slice(0, LENGTH);
}

async function start(): Promise<void> {
  // WebKit cannot read a Blob in the worker of a page that was opened from disk, so the bytes go through a Response.
  const unpacked = new Response(packed()).body?.pipeThrough(new DecompressionStream("gzip"));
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
  const answer = () => ("rgba" in data ? look(JSON.stringify(data.look), data.rgba) : call(JSON.stringify(data), watcher));
  const reply = () => {
    post(JSON.parse(answer()) as Reply);
    planRehearsal(data);
  };
  ready.then(reply).catch(() => post({ life: "failed" }));
};
