// The spots that one of the three puzzles has been through in this tab, for Undo and Redo.

/** How many are kept over a reload, on each side of the present one. */
const MOST_SAVED = 40;

/** A position, and how far the player has come with it. */
export interface Spot {
  link: string;
  /** On a grid: the presses since its start, or null if it was opened in the middle of a game. */
  made: number | null;
  /** While a player follows the answer or the coach for some dials: how many of its moves they have made. */
  move: number | null;
  /** Whether those are all the moves of the answer. */
  isFinished?: boolean;
  /** The key of the place on the device that keeps this puzzle. */
  place: string;
  /** Whether the person has put nothing into the puzzle yet. */
  isBlank?: boolean;
  /** The key of the reading of a picture that it shows. */
  reading?: number;
}

export interface SavedTrail {
  spots: Spot[];
  at: number;
  visit: number;
}

export class Trail {
  private spots: Spot[];
  private at: number;
  /** Changes when another puzzle is opened. The browser's history entries are marked with it. */
  visit: number;

  constructor(saved?: SavedTrail) {
    this.spots = saved?.spots ?? [];
    this.at = saved?.at ?? -1;
    this.visit = saved?.visit ?? 0;
  }

  /** The spot that is this many steps on from the present one. */
  spot(steps = 0): Spot | undefined {
    return this.spots[this.at + steps];
  }

  move(steps: number): void {
    this.at += steps;
  }

  /** With `merge`, the spot takes the place of the last one, as the frames of a playback do. */
  record(spot: Spot, merge = false): void {
    const last = this.spot();
    const isSame = (["link", "move", "place", "reading"] as const).every((key) => last?.[key] === spot[key]);
    if (isSame) {
      this.spots[this.at] = spot;
      return;
    }
    if (!merge || this.at < 1) this.at += 1;
    this.spots.splice(this.at, Infinity, spot);
  }

  /** The spots of the present puzzle, up to the present one. */
  ofPlace(): Spot[] {
    const past = this.spots.slice(0, this.at + 1);
    return past.filter(({ place }) => place === this.spot()?.place);
  }

  /** Gives the present puzzle another place. */
  rehouse(place: string): void {
    const old = this.spot()?.place;
    this.spots = this.spots.map((spot) => (spot.place === old ? { ...spot, place } : spot));
  }

  /** The move at which the player left off following this same position, if they did. */
  moveLeft(): number | null {
    const before = this.spot(-1);
    return before && before.link === this.spot()?.link && !before.isFinished ? before.move : null;
  }

  toJSON(): SavedTrail {
    const first = Math.max(0, this.at - MOST_SAVED);
    return { spots: this.spots.slice(first, this.at + MOST_SAVED), at: this.at - first, visit: this.visit };
  }
}
