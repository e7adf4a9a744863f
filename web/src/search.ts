// The search for a Lights Out position's presses, in a worker of its own so that taps never wait.
// Answers are kept by link, so none can be shown for another position.

import { Engine } from "./engine";
import type { Found, Phrase } from "./protocol";

/** A quicker search offers no way to stop it. */
const PATIENCE_MILLISECONDS = 200;
const MOST_KEPT = 200;

interface Entry {
  found?: Found;
  fault?: Phrase;
  /** Whether to leave it as it is, unless the person asks for more. */
  isSettled: boolean;
}

export class Search {
  /** Whether one has been running for a while. */
  isSlow = false;

  private engine = new Engine();
  private entries = new Map<string, Entry>();
  private current: { link: string; entry: Entry } | null = null;
  private patience: ReturnType<typeof setTimeout> | undefined;

  constructor(private onChange: () => void) {}

  get found(): Found | undefined {
    return this.current?.entry.found;
  }

  get fault(): Phrase | undefined {
    return this.current?.entry.fault;
  }

  get isRunning(): boolean {
    return this.current?.entry.isSettled === false;
  }

  /** `carried` is what is left of the last answer after one of its presses. The marks then stay as they are. */
  follow(link: string, carried: Found | null): void {
    if (link === this.current?.link) return;
    this.leave();
    const entry = carried ? { found: carried, isSettled: true } : (this.entries.get(link) ?? { isSettled: false });
    this.entries.delete(link);
    this.entries.set(link, entry);
    for (const oldest of [...this.entries.keys()].slice(0, -MOST_KEPT)) this.entries.delete(oldest);
    this.current = { link, entry };
    if (!entry.isSettled) void this.run(link, entry);
  }

  leave(): void {
    this.halt();
    this.current = null;
  }

  stop = (): void => {
    if (this.current) this.current.entry.isSettled = true;
    this.halt();
    this.onChange();
  };

  resume = (): void => {
    if (!this.current || this.isRunning) return;
    this.current.entry.isSettled = false;
    void this.run(this.current.link, this.current.entry);
    this.isSlow = true;
    this.onChange();
  };

  private halt(): void {
    this.engine.cancel();
    clearTimeout(this.patience);
    this.isSlow = false;
  }

  private async run(link: string, entry: Entry): Promise<void> {
    const offer = (found: Found) => {
      const held = entry.found?.presses;
      const offered = found.presses;
      if (
        !held ||
        !offered ||
        offered.total < held.total ||
        (offered.total === held.total && offered.lowerBound > held.lowerBound)
      )
        entry.found = found;
      this.onChange();
    };
    this.patience = setTimeout(() => {
      this.isSlow = true;
      this.onChange();
    }, PATIENCE_MILLISECONDS);
    const reply = await this.engine.ask({ link, solve: true }, offer);
    if (!reply) return;
    entry.isSettled = true;
    this.halt();
    if ("found" in reply) return offer(reply.found);
    if ("fault" in reply) entry.fault = reply.fault;
    this.onChange();
  }
}
