// The positions that one puzzle has been through, for Undo and Redo.

/** How many are kept over a reload. */
const MOST_SAVED = 40;

export interface SavedTrail {
  links: string[];
  presses?: (number | null)[];
  at: number;
  visit: number;
}

export class Trail {
  private links: string[];
  /** For each link of Lights Out, the presses since its start, or null if it was opened in the middle of a game. */
  private presses: (number | null)[];
  private at: number;
  /** Changes when a link from outside is opened. The browser's history entries are marked with it. */
  visit: number;

  constructor(saved?: SavedTrail) {
    ({ links: this.links, at: this.at, visit: this.visit } = saved ?? { links: [], at: -1, visit: 0 });
    this.presses = saved?.presses ?? this.links.map(() => null);
  }

  /** The link that is this many steps on from the present one. */
  link(steps = 0): string | undefined {
    return this.links[this.at + steps];
  }

  /** The presses that led to that link. */
  made(steps = 0): number | null {
    return this.presses[this.at + steps] ?? null;
  }

  move(steps: number): void {
    this.at += steps;
  }

  /** With `merge`, the link takes the place of the last one, as the frames of a playback do. */
  record(link: string, made: number | null, merge = false): void {
    if (this.link() === link) {
      this.presses[this.at] = made;
      return;
    }
    if (!merge || this.at < 1) this.at += 1;
    this.links.splice(this.at, Infinity, link);
    this.presses.splice(this.at, Infinity, made);
  }

  toJSON(): SavedTrail {
    const first = Math.max(0, this.at - MOST_SAVED);
    const end = this.at + MOST_SAVED;
    return {
      links: this.links.slice(first, end),
      presses: this.presses.slice(first, end),
      at: this.at - first,
      visit: this.visit,
    };
  }
}
