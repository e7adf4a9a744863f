import type { LanguageOption } from "./generated/options.js";

/** The options of every function. */
export interface Options extends LanguageOption {
  /** Hears what is no fault but should be known, such as a search that ran out of time. The default is `console.warn`. */
  onNote?: (note: string) => void;
}

/** What `explain` adds to an answer. */
export interface Explained {
  /** How to find the answer by hand, as lines of text. */
  explanation?: string;
}

export type ErrorKind =
  "syntax" | "ambiguous" | "mismatch" | "out-of-range" | "limit" | "unmet" | "stopped" | "read" | "bug";

/** Where a fault lies. What is not known is `null`. */
export interface Place {
  /** The argument or the option. */
  source: string | null;
  /** The line of a text, or the row of a board, from 1. */
  line: number | null;
  /** From 1. */
  column: number | null;
}

/** Bad input or a limit. An unsolvable board or an illegal move is an answer, not an error. */
export class AlloffError extends Error {
  override readonly name = "AlloffError";

  constructor(
    message: string,
    readonly kind: ErrorKind,
    readonly place: Place,
  ) {
    super(message);
  }
}
