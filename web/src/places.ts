// The recent puzzles on this device. A place is one puzzle as its player left it, and each is stored under its own key,
// so that tabs with different puzzles never write to the same one. docs/page.md has the format.

import { keep, keysOf, recall } from "./memory";
import type { Phrase } from "./protocol";
import type { Settings } from "./settings";
import type { Spot } from "./trail";

const PREFIX = "place.";
/** Past this many, the oldest of those with no name are dropped. */
const MOST_PLACES = 100;
/** Earlier spots are kept for Undo, up to this many, and this many characters of links. */
const MOST_SPOTS = 20;
const MOST_CHARACTERS = 20_000;

export interface Progress {
  /** The last is where the player stands. */
  spots: Pick<Spot, "link" | "made" | "move" | "isFinished">[];
  settings: Partial<Settings>;
  title: Phrase;
  summary: Phrase;
  isWon: boolean;
}

export interface Place {
  /** What the person calls it, if anything. */
  name: string;
  /** When it was last on screen, in milliseconds since 1970. */
  time: number;
  /** Changes whenever the progress does. */
  revision: string;
  progress: Progress;
}

/** For each place that a tab has read or written, the revision that it saw. */
export type Revisions = Record<string, string>;

export function newKey(): string {
  return Math.random().toString(36).slice(2);
}

function isPlace(value: unknown): value is Place {
  const { name, time, progress } = (value ?? {}) as { name?: unknown; time?: unknown; progress?: Partial<Progress> };
  const spots = Array.isArray(progress?.spots) ? (progress.spots as (Partial<Spot> | null)[]) : [];
  const texts = [name, progress?.title?.en, progress?.summary?.en, ...spots.map((spot) => spot?.link)];
  return typeof time === "number" && spots.length > 0 && texts.every((text) => typeof text === "string");
}

function lastOf(spots: Progress["spots"]): Progress["spots"] {
  const kept = spots.slice(-MOST_SPOTS).map(({ link, made, move, isFinished }) => ({ link, made, move, isFinished }));
  while (kept.length > 1 && kept.reduce((sum, { link }) => sum + link.length, 0) > MOST_CHARACTERS) kept.shift();
  return kept;
}

export class Places {
  /** Whether the browser refused the last place that it was given. */
  isRefused = false;

  constructor(readonly revisions: Revisions = {}) {}

  get(key: string): Place | undefined {
    const place = recall("localStorage", PREFIX + key);
    return isPlace(place) ? place : undefined;
  }

  /** With their keys, from the latest. */
  all(): [string, Place][] {
    const keys = keysOf("localStorage").filter((key) => key.startsWith(PREFIX));
    const withPlace = (key: string): [string, Place][] => {
      const place = this.get(key);
      return place ? [[key, place]] : [];
    };
    const places = keys.flatMap((key) => withPlace(key.slice(PREFIX.length)));
    return places.sort(([, one], [, other]) => other.time - one.time);
  }

  /** Null removes it. */
  put(key: string, place: Place | null): void {
    this.isRefused = !keep("localStorage", PREFIX + key, place);
  }

  /** Notes that this tab goes on from a place as it now stands. */
  take(key: string, place: Place): void {
    this.revisions[key] = place.revision;
  }

  /** Returns the key under which it was kept. That is a new one if another tab has gone its own way from the old. */
  save(key: string, whole: Progress): string {
    const progress = { ...whole, spots: lastOf(whole.spots) };
    const stored = this.get(key);
    const standing = ({ spots, settings }: Progress) => JSON.stringify([spots.at(-1), settings]);
    const isSame = stored !== undefined && standing(stored.progress) === standing(progress);
    const isContested = stored !== undefined && !isSame && stored.revision !== this.revisions[key];
    const ownKey = isContested ? newKey() : key;
    const revision = isSame ? stored.revision : newKey();
    this.put(ownKey, { name: stored?.name ?? "", time: Date.now(), revision, progress });
    if (!this.isRefused) this.revisions[ownKey] = revision;
    if (!stored) this.dropOldest();
    return ownKey;
  }

  private dropOldest(): void {
    const unnamed = this.all().filter(([, { name }]) => name === "");
    for (const [key] of unnamed.slice(MOST_PLACES)) keep("localStorage", PREFIX + key, null);
  }
}
