// How each puzzle is shown and handled. These are no part of a position, so Undo leaves them alone.

import type { Action, PuzzleName } from "./protocol";

export interface Settings {
  rings: "match" | "play";
  hints: "all" | "one" | "none";
  /** Whether the presses were hidden only so as not to spoil a new puzzle. */
  hidesNewPuzzle: boolean;
  strategy: "0" | "1";
  lights: "edit" | "play";
  tool: "light" | "hole" | "dead" | "goal" | "free" | "wire";
  /** Whether the Lights Out tab asks which puzzle it is: before there is one, or in order to change it. */
  asking: "first" | "again" | null;
  hasMoreRules: boolean;
  /** The move of some dials' answer that is being followed, from 0, and the link that it is for. */
  following: { link: string; move: number } | null;
}

export const DEFAULTS: Settings = {
  rings: "match",
  hints: "all",
  hidesNewPuzzle: false,
  strategy: "0",
  lights: "play",
  tool: "light",
  asking: "first",
  hasMoreRules: false,
  following: null,
};

/** For a Lights Out puzzle that the person is about to copy from their game. */
export const FOR_COPYING: Partial<Settings> = {
  asking: null,
  lights: "edit",
  tool: "light",
  hints: "all",
  hidesNewPuzzle: false,
};

/** The links of the puzzles that are no known game, as they stand before anything is copied. */
export const BLANKS = {
  grid: "lights?board=00000/00000/00000/00000/00000",
  dials: "lights?dials=0.0.0.0&states=1..4",
  sliders: "lights?dials=3.3.3.3.3&states=1..7&goal=3&both-ways=1&ends=stop",
};

/** A shared board opens to be played, so that the first tap does not change it. A game's name alone has no board yet. */
function settingsOfLightsLink(fields: string[]): Partial<Settings> {
  const has = (key: string) => fields.some((field) => field.startsWith(`${key}=`));
  const lights = has("game") && !has("board") ? "edit" : "play";
  return { asking: null, lights, hidesNewPuzzle: false, hasMoreRules: !has("game") && !has("dials") };
}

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
  if (puzzle === "lights" && settings.asking === "first") return puzzle;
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
  const own = puzzle === "lights" ? settingsOfLightsLink(fields) : {};
  return { link, settings: { ...own, [key]: value ?? DEFAULTS[key] } };
}
