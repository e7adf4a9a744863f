// The position on screen, each puzzle's trail, and the address bar.

import { Engine } from "./engine";
import { keep, recall } from "./memory";
import { Photo } from "./photo";
import type { Action, LessonStep, Phrase, Position, PuzzleName, Sheet } from "./protocol";
import { Search } from "./search";
import { DEFAULTS, type Settings, fromAddress, toAddress } from "./settings";
import { everywhere } from "./text";
import { type SavedTrail, Trail } from "./trail";

export const PUZZLES: PuzzleName[] = ["rings", "lights", "nim"];

/** How long making a new puzzle may take. */
const SECONDS = 5;
const PLAYBACK_MILLISECONDS = 550;

interface Saved {
  trails: Partial<Record<PuzzleName, SavedTrail>>;
  settings: Settings;
}

export class Store {
  position: Position | null = null;
  problem: { fault: Phrase; inLink: boolean } | null = null;
  settings: Settings;
  /** Whether a new puzzle is being made, which can be cancelled. */
  isGenerating = false;
  photo: Photo | null = null;
  onChange = (): void => {};
  readonly search = new Search(() => this.onChange());

  private engine = new Engine();
  private trails: Record<PuzzleName, Trail>;
  private playback: ReturnType<typeof setInterval> | null = null;
  /** Each change waits for the last, so that quick taps build on each other. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor() {
    const saved = recall("sessionStorage", "place") as Saved | null;
    this.settings = { ...DEFAULTS, ...saved?.settings };
    this.trails = { rings: new Trail(saved?.trails.rings), lights: new Trail(saved?.trails.lights), nim: new Trail(saved?.trails.nim) };
  }

  /** Keeps every puzzle's place for a reload of this tab. */
  save(): void {
    keep("sessionStorage", "place", { trails: this.trails, settings: this.settings });
  }

  get puzzle(): PuzzleName {
    return this.position?.view.puzzle ?? "rings";
  }

  get isPlaying(): boolean {
    return this.playback !== null;
  }

  /**
   * Opens the address. A bare `#lights` goes to where that puzzle was left, and so does an entry of the
   * browser's history from the same visit, since the puzzle may have moved on after it was made.
   */
  followAddress(): void {
    const address = location.hash.slice(1);
    const mark = (history.state as { visit?: number } | null)?.visit;
    const puzzle = PUZZLES.find((name) => address.startsWith(name)) ?? "rings";
    const trail = this.trails[puzzle];
    this.pause();
    this.cancel();
    void this.enqueue(async () => {
      let problem = null;
      if (address !== puzzle && address !== "" && mark !== trail.visit) {
        const { link, settings } = fromAddress(puzzle, address);
        if (await this.load(link)) {
          trail.visit = mark ?? Math.random();
          this.settings = { ...this.settings, ...settings };
          return this.record();
        }
        problem = this.problem && { ...this.problem, inLink: true };
      }
      if (await this.load(trail.link() ?? puzzle)) this.record();
      this.problem = problem;
    });
  }

  /**
   * Resolves to whether the action was taken, and only then are the `settings` made, in the same frame.
   * Anything that the person does pauses a playback.
   */
  act(puzzle: PuzzleName, action: Action, merge = false, settings: Partial<Settings> = {}): Promise<boolean> {
    this.pause();
    return this.apply(puzzle, action, merge, settings);
  }

  set = (change: Partial<Settings>): void => {
    this.settings = { ...this.settings, ...change };
    this.onChange();
    void this.enqueue(() => Promise.resolve());
  };

  /** Plays the rings' solution as one step to undo, or pauses it. */
  togglePlayback = (): void => {
    if (this.isPlaying) this.pause();
    else {
      void this.apply("rings", { type: "step" }, false);
      this.playback = setInterval(() => void this.apply("rings", { type: "step" }, true), PLAYBACK_MILLISECONDS);
    }
    this.onChange();
  };

  cancel = (): void => {
    if (this.isGenerating) this.engine.cancel();
  };

  /** Resolves to the sheet's HTML, or to null after a fault or a cancel. */
  makeSheet(sheet: Sheet): Promise<Phrase | null> {
    return this.enqueue(async () => {
      if (this.position?.view.puzzle !== "lights") return null;
      this.isGenerating = true;
      this.onChange();
      const reply = await this.engine.ask({ link: this.position.link, sheet, seconds: SECONDS });
      this.isGenerating = false;
      this.problem = reply && "fault" in reply ? { fault: reply.fault, inLink: false } : null;
      return reply && "sheet" in reply ? reply.sheet : null;
    });
  }

  /** Resolves to the worked steps for the position on screen, or to null after a fault. */
  askLesson(): Promise<{ link: string; steps: LessonStep[] } | null> {
    return this.enqueue(async () => {
      const link = this.position?.link ?? "";
      const reply = await this.engine.ask({ link, lesson: true, seconds: SECONDS });
      this.problem = reply && "fault" in reply ? { fault: reply.fault, inLink: false } : null;
      return reply && "lesson" in reply ? { link, steps: reply.lesson } : null;
    });
  }

  canTravel(steps: number): boolean {
    return this.trails[this.puzzle].link(steps) !== undefined;
  }

  /** Undoes with -1, and redoes with 1. */
  travel(steps: number): void {
    this.pause();
    void this.enqueue(async () => {
      const trail = this.trails[this.puzzle];
      const link = trail.link(steps);
      if (link !== undefined && (await this.load(link))) trail.move(steps);
    });
  }

  /** Reads a picture of a board, and goes to that board from any tab. */
  openPicture = (file: Blob): Promise<void> => {
    this.pause();
    return this.enqueue(async () => {
      const photo = await Photo.open(file);
      if (!photo) return this.complain(everywhere((text) => text.photo.notAPicture));
      if (this.puzzle !== "lights" && (await this.load(this.trails.lights.link() ?? "lights"))) this.record();
      await this.look(photo, false);
      this.photo = photo;
      this.settings = { ...this.settings, lights: "edit", tool: "light", hints: "all" };
    });
  };

  /** Reads the picture again, with its grid as the person has placed it. */
  placeGrid(change: Partial<Pick<Photo, "size" | "corners">>): Promise<void> {
    const { photo } = this;
    if (photo) Object.assign(photo, change);
    this.onChange();
    return this.enqueue(async () => {
      if (photo && this.puzzle === "lights") await this.look(photo, true);
    });
  }

  closePicture = (): void => {
    this.photo = null;
    this.onChange();
  };

  /** Shows a fault, or with null takes it away. */
  complain = (fault: Phrase | null): void => {
    this.problem = fault && { fault, inLink: false };
    this.onChange();
  };

  private async look(photo: Photo, isPlaced: boolean): Promise<void> {
    const { size, corners } = photo;
    // The grid can be moved again during either wait, and that reading then comes next.
    const isMovedAgain = () => size !== photo.size || corners !== photo.corners;
    const reply = await this.engine.ask({ look: photo.question(isPlaced), rgba: photo.rgba });
    if (isMovedAgain()) return;
    if (reply && "seen" in reply && this.position && (await this.load(this.position.link, { type: "seen", value: reply.seen.board }))) {
      if (!isMovedAgain()) photo.fitGrid(reply.seen);
      photo.settle(reply.seen, this.position.link);
      this.record();
    } else [photo.seen, photo.fault] = [null, reply && "fault" in reply ? reply.fault : null];
  }

  private pause(): void {
    if (this.playback !== null) clearInterval(this.playback);
    this.playback = null;
  }

  private apply(puzzle: PuzzleName, action: Action, merge: boolean, settings: Partial<Settings> = {}): Promise<boolean> {
    return this.enqueue(async () => {
      if (this.position?.view.puzzle !== puzzle) return false;
      this.isGenerating = action.type === "generate";
      if (this.isGenerating) this.onChange();
      const { link } = this.position;
      const isTaken = await this.load(link, action);
      this.isGenerating = false;
      if (!isTaken) return false;
      this.record(merge);
      if (this.photo?.seen) this.photo.follow(link, action, this.position.link);
      else if (puzzle === "lights") this.photo = null;
      this.settings = { ...this.settings, ...settings };
      return true;
    });
  }

  private enqueue<Result>(change: () => Promise<Result>): Promise<Result> {
    const changed = this.queue.then(change).finally(() => {
      // A change that is not the last may be followed by a new address, which must not be written over.
      if (this.queue === changed) this.writeAddress();
      this.onChange();
    });
    this.queue = changed;
    return changed;
  }

  private async load(link: string, action?: Action): Promise<boolean> {
    const known = (action?.type === "press" && this.search.found?.presses) || undefined;
    const reply = await this.engine.ask({ link, action, known, seconds: SECONDS });
    this.problem = reply && "fault" in reply ? { fault: reply.fault, inLink: false } : null;
    if (!reply || !("position" in reply)) return false;
    const { view } = (this.position = reply.position);
    if (view.puzzle === "rings" && view.remaining === 0) this.pause();
    if (view.puzzle === "lights" && !view.solved) this.search.follow(this.position.link, view.found);
    else this.search.leave();
    return true;
  }

  private record(merge = false): void {
    if (this.position) this.trails[this.puzzle].record(this.position.link, merge);
  }

  private writeAddress(): void {
    if (!this.position) return;
    const trail = this.trails[this.puzzle];
    trail.visit ||= Math.random();
    try {
      history.replaceState({ visit: trail.visit }, "", `#${toAddress(this.puzzle, this.position.link, this.settings)}`);
    } catch {
      // Safari refuses very frequent changes. The address catches up at the next one.
    }
  }
}
