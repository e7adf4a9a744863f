// Runs commands in the WebAssembly module, which starts at the first call and afresh after a trap.
//
// The package holds the module as text. Fetching a file would need `await` at the top of the package, which loses a
// worker's first messages and fails in some bundlers. The module reads no screenshots, since their decoders would make
// every first call wait longer.

// The package's own entry brings its encoder along, which a bundler cannot drop. Its version is exact.
import { Decoder } from "../../node_modules/lzma1/lib/decoder.js";
import { InputBuffer, OutputBuffer } from "../../node_modules/lzma1/lib/streams.js";
import { AlloffError, type ErrorKind, type Options } from "./common.js";
import packed from "./generated/alloff.lzma";
import * as wasm from "./generated/alloff_js.js";
import { allowJson } from "./json.js";

type Refusal = [message: string, kind: ErrorKind, source: string | null, line: number | null, column: number | null];
type Outcome = [reply: unknown, refusal: Refusal | null, ...notes: string[]];
type Run = (command: string, subject: unknown, options: unknown) => unknown[];

/** How many times the module has been started. What an earlier one held is gone. */
let starts = 0;

function refused([message, kind, source, line, column]: Refusal): AlloffError {
  return new AlloffError(message, kind, { source, line, column });
}

/** A throw from inside the module, by a trap or by a getter of the caller's, leaves its stack in use. */
function guarded<T>(work: () => T): T {
  if (starts === 0) {
    const module = new OutputBuffer(4 * packed.length);
    new Decoder().decompress(new InputBuffer(packed), module);
    wasm.initSync({ module: module.toArray() });
    starts = 1;
  }
  try {
    return work();
  } catch (thrown) {
    wasm.__wbg_reset_state();
    starts++;
    throw thrown instanceof WebAssembly.RuntimeError ? refused(wasm.out_of_memory() as Refusal) : thrown;
  }
}

/** Takes `onNote` out of what may be the options. */
function listener(options: unknown): [Options["onNote"], unknown] {
  if (typeof (options as Options | undefined)?.onNote !== "function") return [undefined, options];
  const { onNote, ...rest } = options as Options;
  return [onNote, rest];
}

function ask(run: Run, command: string, subject: unknown, options: unknown, usual?: Options["onNote"]): unknown {
  const [first, bareSubject] = listener(subject);
  const [second, bareOptions] = listener(options);
  const [reply, refusal, ...notes] = guarded(() => run(command, bareSubject, bareOptions)) as Outcome;
  for (const note of notes) (second ?? first ?? usual ?? warn)(note);
  if (refusal) throw refused(refusal);
  if (!(reply instanceof wasm.Stream)) return allowJson(reply);
  const explanation = guarded(() => reply.explanation());
  return Object.assign(streamed(reply, starts), explanation && { explanation });
}

function warn(note: string): void {
  console.warn(`alloff: ${note}`);
}

function* streamed(stream: wasm.Stream, born: number): Generator<unknown, void> {
  try {
    while (born === starts) {
      const [item, refusal] = guarded(() => stream.advance() as Outcome);
      if (refusal) throw refused(refusal);
      if (item === null) return;
      yield allowJson(item);
    }
    throw refused(wasm.out_of_memory() as Refusal);
  } finally {
    if (born === starts) stream.free();
  }
}

export function call(command: string, subject: unknown, options: unknown): unknown {
  return ask(wasm.run, command, subject, options);
}

/** A prepared puzzle. It is prepared again if it is used after it was freed or lost. */
export class Prepared {
  private kept?: { handle: wasm.PreparedPuzzle; born: number };

  constructor(
    private readonly subject: unknown,
    private readonly options: unknown,
  ) {
    this.handle();
  }

  private handle(): wasm.PreparedPuzzle {
    if (this.kept?.born !== starts) {
      this.kept = { handle: call("lights prepare", this.subject, this.options) as wasm.PreparedPuzzle, born: starts };
    }
    return this.kept.handle;
  }

  call(command: string, subject: unknown, options: unknown): unknown {
    const handle = this.handle();
    const usual = listener(this.options)[0] ?? listener(this.subject)[0];
    return ask((...args) => handle.run(...args), command, subject, options, usual);
  }

  free(): void {
    if (this.kept?.born === starts) this.kept.handle.free();
    this.kept = undefined;
  }
}
