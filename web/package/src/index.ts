/** Exact solvers for Lights Out, Chinese rings and Fibonacci Nim. */

export * as lights from "./lights.js";
export * as nim from "./nim.js";
export * as rings from "./rings.js";
export { AlloffError, type ErrorKind, type Explained, type Options, type Place } from "./common.js";
export type { Integer } from "./values.js";
export { version } from "./generated/version.js";
