import source from "../generated/worker.txt";
import type { Found, Look, Reply, Request } from "./protocol";
import { everywhere } from "./text";

const script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

export type Job = Request | { look: Look; rgba: Uint8Array };

/** What a worker sends. */
export type Message = Reply | { interim: Found } | { life: "started" | "failed" };

/** A worker that has not started by then never will. */
const START_MILLISECONDS = 15_000;

interface Waiter {
  resolve: (reply: Reply | null) => void;
  onInterim?: (interim: Found) => void;
}

/** The library in a worker, which starts when it is first needed. */
export class Engine {
  /** Whether the last worker ended with a fault of its own, and not of a request. */
  hasFailed = false;

  private worker: Worker | null = null;
  private waiting: Waiter[] = [];
  private deadline: ReturnType<typeof setTimeout> | undefined;

  /** The reply, or null if the request was cancelled. */
  ask(request: Job, onInterim?: Waiter["onInterim"]): Promise<Reply | null> {
    const reply = new Promise<Reply | null>((resolve) => this.waiting.push({ resolve, onInterim }));
    try {
      this.worker ??= this.start();
    } catch {
      this.fail("notStarted");
    }
    this.worker?.postMessage(request);
    return reply;
  }

  /** A busy worker hears no message, so it is ended. */
  cancel(reply: Reply | null = null): void {
    if (this.waiting.length === 0) return;
    if (this.worker) this.worker.onmessage = null;
    clearTimeout(this.deadline);
    this.worker?.terminate();
    this.worker = null;
    for (const waiter of this.waiting.splice(0)) waiter.resolve(reply);
  }

  private fail(why: "notStarted" | "crashed"): void {
    this.hasFailed = true;
    this.cancel({ fault: everywhere((text) => text[why]) });
  }

  private start(): Worker {
    const worker = new Worker(script);
    let hasStarted = false;
    const fail = () => this.fail(hasStarted ? "crashed" : "notStarted");
    this.hasFailed = false;
    this.deadline = setTimeout(fail, START_MILLISECONDS);
    worker.onerror = fail;
    worker.onmessage = ({ data }: MessageEvent<Message>) => {
      if ("interim" in data) this.waiting[0]?.onInterim?.(data.interim);
      else if (!("life" in data)) this.waiting.shift()?.resolve(data);
      else if (data.life === "failed") fail();
      else {
        hasStarted = true;
        clearTimeout(this.deadline);
      }
    };
    return worker;
  }
}
