// How each puzzle is shown and handled. These are no part of a position, so Undo leaves them alone.

import type { Action, PuzzleName } from "./protocol";

export interface Settings {
  rings: "match" | "play";
  hints: "all" | "one" | "none";
  /** Whether the presses were hidden only so as not to spoil a new puzzle. */
  hidesNewPuzzle: boolean;
  strategy: "0" | "1";
  lights: "edit" | "play";
  tool: "light" | "hole" | "dead" | "goal" | "free" | "wire" | "grid";
}

export const DEFAULTS: Settings = { rings: "match", hints: "all", hidesNewPuzzle: false, strategy: "0", lights: "play", tool: "light" };

/** A new puzzle hides its presses. They come back when the person enters a board of their own. */
export function settingsAfter(action: Action, settings: Settings): Partial<Settings> {
  if (action.type === "generate") return { lights: "play", hints: "none", hidesNewPuzzle: true };
  const isPlaying = action.type === "press" || action.type === "restart";
  return settings.hidesNewPuzzle && !isPlaying ? { hints: "all", hidesNewPuzzle: false } : {};
}

/** The one setting of each puzzle that its link carries, as a last field. */
const SHARED = {
  rings: { key: "rings", field: "mode", values: ["match", "play"] },
  lights: { key: "hints", field: "show", values: ["all", "one", "none"] },
  nim: { key: "strategy", field: "strategy", values: ["0", "1"] },
} satisfies Record<PuzzleName, { key: keyof Settings; field: string; values: string[] }>;

export function toAddress(puzzle: PuzzleName, link: string, settings: Settings): string {
  const { key, field } = SHARED[puzzle];
  return settings[key] === DEFAULTS[key] ? link : `${link}&${field}=${settings[key]}`;
}

/** A field with a bad value stays in the link, which is then refused as damaged. */
export function fromAddress(puzzle: PuzzleName, address: string): { link: string; settings: Partial<Settings> } {
  const { key, field, values } = SHARED[puzzle];
  const [name = "", ...query] = address.split("?");
  const fields = query.join("?").split("&");
  const value = values.find((value) => fields.includes(`${field}=${value}`));
  const link = `${name}?${fields.filter((text) => text !== `${field}=${value}`).join("&")}`;
  // A shared puzzle opens to be played, so that the first tap does not change it.
  const forPlay: Partial<Settings> = puzzle === "lights" ? { lights: "play", hidesNewPuzzle: false } : {};
  return { link, settings: { ...forPlay, [key]: value ?? DEFAULTS[key] } };
}
