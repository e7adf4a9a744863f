// How each puzzle is shown and handled. These are no part of a position, so Undo leaves them alone.

import type { Action, PuzzleName } from "./protocol";

export interface Settings {
  rings: "match" | "play";
  hints: "all" | "one" | "none";
  /** Whether the presses were hidden only so as not to spoil a new puzzle. */
  hidesNewPuzzle: boolean;
  /** The presses that a new puzzle needs. */
  difficulty: number;
  strategy: "0" | "1";
  lights: "edit" | "play";
  tool: "light" | "hole" | "dead" | "goal" | "free" | "wire";
  hasMoreRules: boolean;
  /** Whether sliders are drawn, and their moves said, with left and right swapped. */
  isMirrored: boolean;
}

export const DEFAULTS: Settings = {
  rings: "match",
  hints: "all",
  hidesNewPuzzle: false,
  difficulty: 6,
  strategy: "0",
  lights: "play",
  tool: "light",
  hasMoreRules: false,
  isMirrored: false,
};

/** For a Lights Out puzzle that the person is about to copy from their game. */
export const FOR_COPYING: Partial<Settings> = { lights: "edit", tool: "light", hints: "all", hidesNewPuzzle: false };

/** For one that came whole, as a picture or a text. */
export const FOR_FOLLOWING: Partial<Settings> = { ...FOR_COPYING, lights: "play" };

/** The settings that the device keeps with a puzzle. */
export function settingsOf(puzzle: PuzzleName, settings: Settings): Partial<Settings> {
  const { rings, strategy, lights, hints, hidesNewPuzzle, isMirrored } = settings;
  return { rings: { rings }, lights: { lights, hints, hidesNewPuzzle, isMirrored }, nim: { strategy } }[puzzle];
}

/** A new puzzle hides its presses. They come back when the person enters a board of their own. */
export function settingsAfter(action: Action, settings: Settings): Partial<Settings> {
  if (action.type === "generate") return { lights: "play", hints: "none", hidesNewPuzzle: true };
  if (action.type === "example") return FOR_FOLLOWING;
  const isPlaying = action.type === "press" || action.type === "restart";
  return settings.hidesNewPuzzle && !isPlaying ? { hints: "all", hidesNewPuzzle: false } : {};
}
