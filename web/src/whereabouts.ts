// Where the player is in each puzzle, and the three things that keep it: the address, this tab and the device.

import { HOME, puzzleOf, toAddress } from "./address";
import type { Teaching } from "./lesson";
import { keep, recall } from "./memory";
import { type Place, Places, type Revisions } from "./places";
import type { PuzzleName, View } from "./protocol";
import { DEFAULTS, type Settings, settingsOf } from "./settings";
import { summaryOf } from "./summary";
import { type SavedTrail, type Spot, Trail } from "./trail";

/** What a tab keeps for a reload. */
interface Tab {
  trails: Partial<Record<PuzzleName, SavedTrail>>;
  settings: Settings;
  teaching: Teaching | null;
  revisions: Revisions;
}

/** What an entry of the browser's history is marked with. */
export interface Mark {
  visit?: number;
  /** Whether it was made while the moves of some dials were being followed. */
  isFollowing?: boolean;
}

export class Whereabouts {
  settings: Settings;
  teaching: Teaching | null;
  readonly trails: Record<PuzzleName, Trail>;
  readonly places: Places;
  /** Whether the next address gets an entry of its own, so that Back returns from it. */
  isNewEntry = false;

  constructor() {
    const saved = recall("sessionStorage", "tab") as Tab | null;
    this.settings = { ...DEFAULTS, ...saved?.settings };
    this.teaching = saved?.teaching ?? null;
    this.places = new Places(saved?.revisions);
    this.trails = {
      rings: new Trail(saved?.trails.rings),
      lights: new Trail(saved?.trails.lights),
      nim: new Trail(saved?.trails.nim),
    };
  }

  change(settings: Partial<Settings>): void {
    this.settings = { ...this.settings, ...settings };
  }

  keepForReload(): void {
    const { trails, settings, teaching } = this;
    keep("sessionStorage", "tab", { trails, settings, teaching, revisions: this.places.revisions });
  }

  /** The latest place that stands at a spot of some kind. */
  latestPlace(isWanted: (spot: Pick<Spot, "link" | "move">) => boolean): [string, Place] | undefined {
    return this.places.all().find(([, { progress }]) => progress.spots.slice(-1).some(isWanted));
  }

  /** Goes on from a place, with its spots to undo. */
  resume(key: string, place: Place): void {
    const { spots, settings } = place.progress;
    for (const spot of spots) this.trails[puzzleOf(spot.link)].record({ ...spot, place: key });
    this.places.take(key, place);
    this.change(settings);
  }

  /** Keeps the puzzle on screen in the address and on the device. */
  keepPuzzle(puzzle: PuzzleName, view: View): void {
    const trail = this.trails[puzzle];
    const spot = trail.spot();
    if (!spot) return;
    trail.visit ||= Math.random();
    this.writeAddress(toAddress(spot, this.settings), { visit: trail.visit, isFollowing: spot.move !== null });
    if (spot.isBlank && !this.places.get(spot.place)) return;
    const progress = { spots: trail.ofPlace(), settings: settingsOf(puzzle, this.settings), ...summaryOf(view, spot) };
    const key = this.places.save(spot.place, progress);
    if (this.teaching?.place === spot.place) this.teaching.place = key;
    trail.rehouse(key);
  }

  keepHome(): void {
    this.writeAddress(HOME, {});
  }

  private writeAddress(address: string, mark: Mark): void {
    try {
      history[this.isNewEntry ? "pushState" : "replaceState"](mark, "", `#${address}`);
      this.isNewEntry = false;
    } catch {
      // Safari refuses very frequent changes. The address catches up at the next one.
    }
  }
}
