// The types of crates/alloff-wasm, which `cargo xtask web` generates.

import type { DialsAction, LightsAction, NimAction, Position, RingsAction } from "../generated/protocol";

export * from "../generated/protocol";

export type ViewName = Position["view"]["puzzle"];
/** The name of a tab. Dials are on that of Lights Out. */
export type PuzzleName = Exclude<ViewName, "dials">;
export type Action = RingsAction | LightsAction | DialsAction | NimAction;
/** In reading order, with null for a hole. */
export type Cells = (number | null)[];
