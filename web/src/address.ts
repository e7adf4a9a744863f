// The page's address: a position's link, and then the fields that only the page reads.

import type { PuzzleName } from "./protocol";
import { DEFAULTS, type Settings } from "./settings";
import type { Spot } from "./trail";

export const PUZZLES: PuzzleName[] = ["rings", "lights", "nim"];

/** The address of the first screen. */
export const HOME = "home";

function unknownButtons(count: number): string {
  return Array.from({ length: count }, (_, button) => `&button=${button + 1}:?`).join("");
}

/** The links of the puzzles that are no known game, as they stand before anything is copied. */
export const BLANKS = {
  grid: "lights?board=00000/00000/00000/00000/00000",
  dials: `lights?dials=0.0.0.0&states=1..4${unknownButtons(4)}`,
  sliders: `lights?dials=3.3.3.3.3&states=1..7&goal=3&both-ways=1&ends=stop${unknownButtons(5)}`,
};

/** The one setting of each puzzle that its address carries. */
const SHARED = {
  rings: { key: "rings", field: "mode", values: ["match", "play"] },
  lights: { key: "hints", field: "show", values: ["all", "one", "none"] },
  nim: { key: "strategy", field: "strategy", values: ["0", "1"] },
} satisfies Record<PuzzleName, { key: keyof Settings; field: string; values: string[] }>;

/** The move on screen, from 1. */
const MOVE_FIELD = /^move=([1-9]\d{0,8})$/;

export function puzzleOf(address: string): PuzzleName {
  return PUZZLES.find((name) => address.startsWith(name)) ?? "rings";
}

/** The address of dials that are finished opens them at their start, which is of more use to anyone than their end. */
export function toAddress({ link, move, isFinished }: Spot, settings: Settings): string {
  const { key, field } = SHARED[puzzleOf(link)];
  const shared = settings[key] === DEFAULTS[key] ? "" : `&${field}=${settings[key]}`;
  return link + shared + (move === null || isFinished ? "" : `&move=${move + 1}`);
}

export interface Opened {
  link: string;
  move: number | null;
  settings: Partial<Settings>;
  /** Whether it names only a kind of puzzle, with nothing yet copied. */
  isBlank: boolean;
}

/** A field with a bad value stays in the link, which is then refused as damaged. */
export function fromAddress(address: string): Opened {
  const puzzle = puzzleOf(address);
  const { key, field, values } = SHARED[puzzle];
  const [name = "", ...query] = address.split("?");
  const fields = query.join("?").split("&");
  const has = (key: string) => fields.some((field) => field.startsWith(`${key}=`));
  const value = values.find((value) => fields.includes(`${field}=${value}`));
  const moveField = has("dials") ? fields.find((text) => MOVE_FIELD.test(text)) : undefined;
  const isBlank = has("game") && !has("board") && !has("dials");

  // A shared board opens to be played, so that the first tap does not change it. So does a toy that is on its way.
  const ofPuzzle: Record<PuzzleName, Partial<Settings>> = {
    rings: { rings: has("start") ? "play" : "match" },
    lights: { lights: isBlank ? "edit" : "play", hidesNewPuzzle: false, hasMoreRules: !has("game") && !has("dials") },
    nim: {},
  };
  return {
    link: `${name}?${fields.filter((text) => text !== `${field}=${value}` && text !== moveField).join("&")}`,
    move: moveField ? Number(moveField.replace(MOVE_FIELD, "$1")) - 1 : null,
    settings: { [key]: DEFAULTS[key], ...ofPuzzle[puzzle], ...(value && { [key]: value }) },
    isBlank,
  };
}
