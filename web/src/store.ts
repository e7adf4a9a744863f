// The position on screen, each puzzle's trail, and the address bar.

import { Engine } from "./engine";
import { keep, recall } from "./memory";
import { Photo, corrected } from "./photo";
import type { Action, LessonSteps, Paste, Phrase, Position, PuzzleName, Reply, Sheet, ViewName, Way } from "./protocol";
import { Search } from "./search";
import { BLANKS, DEFAULTS, FOR_COPYING, type Settings, fromAddress, settingsAfter, toAddress } from "./settings";
import { everywhere } from "./text";
import { type SavedTrail, Trail } from "./trail";

export const PUZZLES: PuzzleName[] = ["rings", "lights", "nim"];

/** How long making a new puzzle may take. */
const SECONDS = 5;
const PLAYBACK_MILLISECONDS = 550;

/** A lesson stays open through these moves, so that it can be played along. Any other change closes it. */
const PLAYING_ALONG: Action["type"][] = ["move", "move-pair", "step", "back", "jump", "take"];

export type Method = LessonSteps["methods"][number];

/** The worked steps for the position at `link`, of which the one `at` is shown. */
export interface OpenLesson extends LessonSteps {
  link: string;
  method: Method | undefined;
  at: number;
}

export interface Problem {
  fault: Phrase;
  /** What it is a fault of, where that changes how it is shown. */
  of?: "link" | "paste";
  /** If it is a question about a pasted text: the ways to read that. */
  ways?: Way[];
}

function problemIn(reply: Reply | null): Problem | null {
  if (reply && "question" in reply) return { fault: reply.question.doubt, ways: reply.question.ways };
  return reply && "fault" in reply ? { fault: reply.fault } : null;
}

interface Saved {
  trails: Partial<Record<PuzzleName, SavedTrail>>;
  settings: Settings;
}

export class Store {
  position: Position | null = null;
  problem: Problem | null = null;
  settings: Settings;
  /** Whether a new puzzle is being made, which can be cancelled. */
  isGenerating = false;
  photo: Photo | null = null;
  /** The last text that was pasted, with the answers to its questions. */
  pasted: Paste | null = null;
  lesson: OpenLesson | null = null;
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
    this.trails = {
      rings: new Trail(saved?.trails.rings),
      lights: new Trail(saved?.trails.lights),
      nim: new Trail(saved?.trails.nim),
    };
  }

  /** Keeps every puzzle's place for a reload of this tab. */
  save(): void {
    keep("sessionStorage", "place", { trails: this.trails, settings: this.settings });
  }

  get puzzle(): PuzzleName {
    const view = this.position?.view.puzzle ?? "rings";
    return view === "dials" ? "lights" : view;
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
      let problem: Problem | null = null;
      if (address !== puzzle && address !== "" && mark !== trail.visit) {
        const { link, settings } = fromAddress(puzzle, address);
        if (await this.load(link)) {
          trail.visit = mark ?? Math.random();
          this.settings = { ...this.settings, ...settings };
          return this.record();
        }
        if (this.engine.hasFailed) return;
        problem = this.problem && { ...this.problem, of: "link" };
      }
      if (await this.reopen(puzzle)) this.problem = problem;
    });
  }

  /**
   * Resolves to whether the action was taken, and only then are the `settings` made, in the same frame.
   * Anything that the person does pauses a playback.
   */
  act(view: ViewName, action: Action, merge = false, settings: Partial<Settings> = {}): Promise<boolean> {
    this.pause();
    return this.apply(view, action, merge, settings);
  }

  /** Goes to a Lights Out puzzle that the person has chosen, for them to copy. */
  begin(link: string, settings: Partial<Settings>): Promise<void> {
    return this.enqueue(async () => {
      if (!(await this.load(link))) return;
      this.record();
      this.photo = null;
      this.settings = { ...this.settings, ...FOR_COPYING, ...settings };
    });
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

  /** Resolves to the sheet's HTML and the notes on it, or to null after a fault or a cancel. */
  makeSheet(sheet: Sheet): Promise<{ html: Phrase; notes: Phrase[] } | null> {
    return this.enqueue(async () => {
      if (this.position?.view.puzzle !== "lights") return null;
      this.isGenerating = true;
      this.onChange();
      const reply = await this.engine.ask({ link: this.position.link, sheet, seconds: SECONDS });
      this.isGenerating = false;
      this.problem = problemIn(reply);
      return reply && "sheet" in reply ? reply.sheet : null;
    });
  }

  /** Opens the worked steps for the position on screen. */
  openLesson(method?: Method): Promise<void> {
    this.pause();
    return this.enqueue(async () => {
      const link = this.position?.link ?? "";
      const reply = await this.engine.ask({ link, lesson: true, method, seconds: SECONDS });
      this.problem = problemIn(reply);
      this.lesson =
        reply && "lesson" in reply ? { ...reply.lesson, link, method: method ?? reply.lesson.methods[0], at: 0 } : null;
    });
  }

  turnLesson(steps: number): void {
    const { lesson } = this;
    if (lesson?.steps[lesson.at + steps]) this.lesson = { ...lesson, at: lesson.at + steps };
    this.onChange();
  }

  closeLesson(): void {
    this.lesson = null;
    this.onChange();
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
      if (link === undefined || !(await this.load(link, undefined, trail.made(steps)))) return;
      trail.move(steps);
      if (this.puzzle === "lights") this.settings = { ...this.settings, asking: null };
    });
  }

  /** Reads a picture of a board, and goes to that board from any tab. */
  openPicture = (file: Blob): Promise<void> => {
    this.pause();
    return this.enqueue(async () => {
      const photo = await Photo.open(file);
      if (!photo) return this.complain(everywhere((text) => text.photo.notAPicture));
      if (this.puzzle !== "lights") await this.reopen("lights");
      // A picture does not show its rules. It keeps only those of a game that was chosen, whose name stays above it.
      const view = this.position?.view;
      const isOfChosenGame = this.settings.asking === null && view?.puzzle === "lights" && view.game !== null;
      photo.rules = isOfChosenGame ? this.position?.link : BLANKS.grid;
      await this.look(photo, false);
      photo.isPlacing = !photo.seen;
      this.photo = photo;
      this.settings = { ...this.settings, ...FOR_COPYING, ...(this.settings.asking && { hasMoreRules: false }) };
    });
  };

  /**
   * Reads a text, and goes to its puzzle from any tab. Resolves to whether it did. A fault `of` the box for pasting is
   * shown in that box.
   */
  openText(pasted: Paste, of?: Problem["of"]): Promise<boolean> {
    this.pause();
    return this.enqueue(async () => {
      const view = this.position?.view;
      // Only a game that was chosen may have a say in the rules, and the person is then asked.
      const isOfChosenGame = this.settings.asking === null && view?.puzzle === "lights" && view.game !== null;
      const link = (isOfChosenGame && this.position?.link) || BLANKS.grid;
      this.pasted = pasted;
      if (!(await this.load(link, { type: "paste", value: pasted }))) {
        if (this.problem) this.problem.of = of;
        return false;
      }
      this.record();
      this.photo = null;
      const hints = this.settings.hidesNewPuzzle ? "all" : this.settings.hints;
      this.settings = { ...this.settings, asking: null, hints, hidesNewPuzzle: false };
      return true;
    });
  }

  /** Takes the person's word that a picture was read rightly. */
  confirmPicture = (): void => {
    if (this.photo) this.photo.isConfirmed = true;
    this.onChange();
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

  setPlacing(isPlacing: boolean): void {
    if (this.photo) this.photo.isPlacing = isPlacing;
    this.onChange();
  }

  closePicture = (): void => {
    this.photo = null;
    this.onChange();
  };

  /** Shows a fault, or with null takes it away. */
  complain = (fault: Phrase | null): void => {
    this.problem = fault && { fault };
    this.onChange();
  };

  private async look(photo: Photo, isPlaced: boolean): Promise<void> {
    const { size, corners } = photo;
    // The grid can be moved again during either wait, and that reading then comes next.
    const isMovedAgain = () => size !== photo.size || corners !== photo.corners;
    const reply = await this.engine.ask({ look: photo.question(isPlaced), rgba: photo.rgba });
    if (isMovedAgain()) return;
    const link = this.position?.link ?? "";
    const seen = reply && "seen" in reply ? reply.seen : null;
    const corrections = seen && photo.carriedOver(link, seen);
    if (corrections && (await this.load(photo.rules ?? link, { type: "seen", value: corrected(seen, corrections) }))) {
      if (!isMovedAgain()) photo.fitGrid(seen);
      photo.settle(seen, corrections, this.position?.link ?? "");
      this.record();
    } else photo.fault = reply && "fault" in reply ? reply.fault : (this.problem?.fault ?? null);
  }

  private pause(): void {
    if (this.playback !== null) clearInterval(this.playback);
    this.playback = null;
  }

  private apply(view: ViewName, action: Action, merge: boolean, settings: Partial<Settings> = {}): Promise<boolean> {
    return this.enqueue(async () => {
      if (this.position?.view.puzzle !== view) return false;
      const { puzzle } = this;
      this.isGenerating = action.type === "generate";
      if (this.isGenerating) this.onChange();
      const { link } = this.position;
      const before = this.trails[puzzle].made();
      const made = action.type === "press" && before !== null ? before + 1 : null;
      const isTaken = await this.load(link, action, made);
      this.isGenerating = false;
      if (!isTaken) return false;
      this.pasted = null;
      this.record(made, merge);
      const after: Position = this.position;
      if (this.photo?.seen)
        this.photo.follow(link, action, after.link, after.view.puzzle === "lights" ? after.view.cells : []);
      else if (puzzle === "lights") this.photo = null;
      this.settings = {
        ...this.settings,
        ...(puzzle === "lights" && settingsAfter(action, this.settings)),
        ...settings,
      };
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

  /** Goes to where a puzzle was left. */
  private async reopen(puzzle: PuzzleName): Promise<boolean> {
    const trail = this.trails[puzzle];
    const isOpen = await this.load(trail.link() ?? puzzle, undefined, trail.made());
    if (isOpen) this.record(trail.made());
    return isOpen;
  }

  private async load(link: string, action?: Action, made: number | null = null): Promise<boolean> {
    const known = (action?.type === "press" && this.search.found?.presses) || undefined;
    const reply = await this.engine.ask({ link, action, known, made: made ?? undefined, seconds: SECONDS });
    this.problem = problemIn(reply);
    if (!reply || !("position" in reply)) return false;
    const { view } = (this.position = reply.position);
    if (!action || !PLAYING_ALONG.includes(action.type)) this.lesson = null;
    if (view.puzzle === "rings" && view.remaining === 0) this.pause();
    if (view.puzzle === "lights" && !view.solved) this.search.follow(this.position.link, view.found);
    else if (view.puzzle === "dials" && !view.solved) this.search.follow(this.position.link, null);
    else this.search.leave();
    return true;
  }

  /** `made` counts the presses that led here. Where that is not known, a board that is still at its start has had none. */
  private record(made: number | null = null, merge = false): void {
    if (!this.position) return;
    const { link, view } = this.position;
    const isAtStart = view.puzzle === "lights" && !view.begun;
    this.trails[this.puzzle].record(link, made ?? (isAtStart ? 0 : null), merge);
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
