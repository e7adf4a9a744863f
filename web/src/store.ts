// The position on screen, and every way to change it.

import { BLANKS, HOME, fromAddress, puzzleOf } from "./address";
import { type Corrections, corrected } from "./corrections";
import { Engine } from "./engine";
import { type Method, type OpenLesson, PLAYING_ALONG } from "./lesson";
import { Photo, type Reading } from "./photo";
import { type Place, type Places, newKey } from "./places";
import type { Action, LessonStep, Paste, Phrase, Position, PuzzleName, Reply, Sheet, ViewName, Way } from "./protocol";
import { Search } from "./search";
import { FOR_COPYING, FOR_FOLLOWING, type Settings, settingsAfter } from "./settings";
import { everywhere } from "./text";
import type { Spot, Trail } from "./trail";
import { type Mark, Whereabouts } from "./whereabouts";

/** How long making a new puzzle may take. */
const SECONDS = 5;
const PLAYBACK_MILLISECONDS = 550;

export interface Problem {
  fault: Phrase;
  /** What it is a fault of, where that changes how it is shown. */
  of?: "link" | "paste";
  /** If it is a question about a pasted text: the ways to read that. */
  ways?: Way[];
}

/** What goes with an action, if it is taken. */
export interface Along {
  /** Whether it and the last action are one step to undo. */
  merge?: boolean;
  settings?: Partial<Settings>;
  /** The move of some dials to show next. Without one, they are shown to be copied. */
  move?: number;
  /** Whether it leads to another puzzle, with a place of its own. */
  isAnother?: boolean;
  /** What a lesson leaves at hand for that puzzle. */
  aid?: LessonStep;
}

function problemIn(reply: Reply | null, action?: Action): Problem | null {
  if (reply && "question" in reply) {
    const { doubt, ways } = reply.question;
    // An answer reads the last pasted text again, so a question about anything else is mended by typing.
    return action?.type === "paste" ? { fault: doubt, ways } : { fault: doubt };
  }
  return reply && "fault" in reply ? { fault: reply.fault } : null;
}

export class Store {
  position: Position | null = null;
  /** Whether the first screen is shown in its place. */
  isHome = false;
  problem: Problem | null = null;
  /** Whether a new puzzle is being made, which can be cancelled. */
  isGenerating = false;
  photo: Photo | null = null;
  /** The last text that was pasted, with the answers to its questions. */
  pasted: Paste | null = null;
  onChange = (): void => {};
  readonly search = new Search(() => this.onChange());
  readonly whereabouts = new Whereabouts();

  private engine = new Engine();
  private playback: ReturnType<typeof setInterval> | null = null;
  /** Each change waits for the last, so that quick taps build on each other. */
  private queue: Promise<unknown> = Promise.resolve();

  get puzzle(): PuzzleName {
    return puzzleOf(this.position?.link ?? "");
  }

  get settings(): Settings {
    return this.whereabouts.settings;
  }

  get places(): Places {
    return this.whereabouts.places;
  }

  get trail(): Trail {
    return this.whereabouts.trails[this.puzzle];
  }

  get spot(): Spot | undefined {
    return this.trail.spot();
  }

  get lesson(): OpenLesson | undefined {
    const { teaching } = this.whereabouts;
    return teaching?.place === this.spot?.place ? teaching?.lesson : undefined;
  }

  get aid(): LessonStep | undefined {
    const { teaching } = this.whereabouts;
    return teaching?.place === this.spot?.place ? teaching?.aid : undefined;
  }

  /** The reading of a picture that the board on screen came from. */
  get reading(): Reading | undefined {
    return this.photo?.reading(this.spot?.reading);
  }

  get isPlaying(): boolean {
    return this.playback !== null;
  }

  /**
   * Opens the address. With none, that is the puzzle that was last on screen. A bare `#lights` goes to where that puzzle
   * was left, and so does an entry of the browser's history from the same visit, since the puzzle may have moved on.
   */
  followAddress(): void {
    const address = location.hash.slice(1);
    const mark = (history.state ?? {}) as Mark;
    const puzzle = puzzleOf(address);
    this.pause();
    this.cancel();
    void this.enqueue(async () => {
      const isSameVisit = mark.visit === this.whereabouts.trails[puzzle].visit;
      if (address === HOME || address === "") {
        const [latest] = address === "" ? this.places.all() : [];
        if (!latest || !(await this.resume(...latest))) this.goHome();
      } else if (isSameVisit && this.position?.view.puzzle === "dials" && puzzle === "lights" && !this.isHome) {
        // Back leaves the moves, and Forward returns to them.
        this.recordMove(mark.isFollowing ? (this.spot?.move ?? this.trail.moveLeft() ?? 0) : null);
      } else if (isSameVisit || address === puzzle) {
        await this.reopen(puzzle);
      } else if (await this.openAddress(address)) {
        this.trail.visit = mark.visit ?? Math.random();
      } else if (!this.engine.hasFailed) {
        const { problem } = this;
        if (await this.reopen(puzzle)) this.problem = problem && { ...problem, of: "link" };
      }
    });
  }

  /** Resolves to whether the action was taken. Anything that the person does pauses a playback. */
  act(view: ViewName, action: Action, along: Along = {}): Promise<boolean> {
    this.pause();
    return this.apply(view, action, along);
  }

  /** Goes to a fresh puzzle, which unless its `settings` say otherwise is for the person to copy. */
  begin(link: string, settings: Partial<Settings> = {}, aid?: LessonStep): Promise<void> {
    return this.enqueue(async () => {
      if (!(await this.load(link))) return;
      const place = newKey();
      this.record({ place, isBlank: true });
      this.enter();
      this.whereabouts.change({ ...(this.puzzle === "lights" && FOR_COPYING), ...settings });
      this.whereabouts.teaching = aid ? { place, aid } : null;
    });
  }

  /** Goes to one of the recent puzzles. */
  openPlace(key: string, place: Place): Promise<void> {
    return this.enqueue(async () => {
      if (await this.resume(key, place)) this.enter();
    });
  }

  set = (change: Partial<Settings>): void => {
    this.whereabouts.change(change);
    this.onChange();
    void this.enqueue(() => Promise.resolve());
  };

  /** Shows a move of the answer for some dials, or of their coach. With null, it shows the dials to be copied. */
  goToMove(move: number | null, isFinished = false): void {
    void this.enqueue(() => {
      this.whereabouts.isNewEntry = move !== null && this.spot?.move === null;
      return Promise.resolve(this.recordMove(move, isFinished));
    });
  }

  /** Plays the rings' solution as one step to undo, or pauses it. */
  togglePlayback = (): void => {
    const step = (merge: boolean) => void this.apply("rings", { type: "step" }, { merge });
    if (this.isPlaying) this.pause();
    else {
      step(false);
      this.playback = setInterval(() => step(true), PLAYBACK_MILLISECONDS);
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
      const { link = "", place = "" } = this.spot ?? {};
      const reply = await this.engine.ask({ link, lesson: true, method, seconds: SECONDS });
      this.problem = problemIn(reply);
      if (!reply || !("lesson" in reply)) return;
      const lesson = { ...reply.lesson, link, method: method ?? reply.lesson.methods[0], at: 0 };
      this.whereabouts.teaching = { place, lesson };
    });
  }

  turnLesson(steps: number): void {
    const { lesson } = this;
    if (lesson?.steps[lesson.at + steps]) lesson.at += steps;
    this.onChange();
  }

  /** Closes the lesson, or puts away what it left at hand. */
  closeLesson(): void {
    this.whereabouts.teaching = null;
    this.onChange();
  }

  canTravel(steps: number): boolean {
    return !this.isHome && this.trail.spot(steps) !== undefined;
  }

  /** Undoes with -1, and redoes with 1. */
  travel(steps: number): void {
    this.pause();
    void this.enqueue(async () => {
      // A grid that gave no board left no spot, so Undo only puts it back.
      const isOnlyGrid = steps < 0 && this.photo?.fault && this.reading;
      if (!isOnlyGrid) {
        const spot = this.trail.spot(steps);
        if (!spot || this.isHome || !(await this.load(spot.link, undefined, spot.made))) return;
        this.trail.move(steps);
      }
      const { photo, reading } = this;
      if (photo && reading) {
        photo.show(reading);
        photo.fitGrid(reading.seen);
      } else if (photo) photo.isPlacing = false;
    });
  }

  /** Reads a picture of a board, and goes to that board from any screen. */
  openPicture = (file: Blob): Promise<void> => {
    this.pause();
    return this.enqueue(async () => {
      const photo = await Photo.open(file);
      if (!photo) return this.complain(everywhere((text) => text.photo.notAPicture));
      // A picture does not show its rules. It keeps only those of a game that was chosen, whose name stays above it.
      photo.rules = (this.position?.view.puzzle === "lights" && this.linkOfChosenGame()) || BLANKS.grid;
      const { isHome } = this;
      await this.look(photo, false);
      if (!photo.seen && (isHome || this.puzzle !== "lights")) await this.reopen("lights");
      if (isHome) this.enter();
      photo.isPlacing = !photo.seen;
      this.photo = photo;
      this.whereabouts.change({ ...FOR_FOLLOWING, hasMoreRules: false });
    });
  };

  /**
   * Reads a text, and goes to its puzzle from any screen. Resolves to whether it did. A fault `of` the box for pasting is
   * shown in that box.
   */
  openText(pasted: Paste, of?: Problem["of"]): Promise<boolean> {
    this.pause();
    return this.enqueue(async () => {
      const { isHome } = this;
      this.pasted = pasted;
      // Only a game that was chosen may have a say in the rules, and the person is then asked.
      if (!(await this.load(this.linkOfChosenGame() ?? BLANKS.grid, { type: "paste", value: pasted }))) {
        if (this.problem) this.problem.of = of;
        return false;
      }
      const isOtherLevel = pasted.level !== null;
      this.record(isOtherLevel ? {} : { place: newKey() });
      if (isHome) this.enter();
      const { hints, hidesNewPuzzle } = this.settings;
      this.whereabouts.change({ ...FOR_FOLLOWING, hints: hidesNewPuzzle ? "all" : hints });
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

  /** Changes what the colours of a picture stand for. */
  correctPicture(correct: (before: Corrections) => Corrections): void {
    void this.enqueue(async () => {
      const { photo, reading } = this;
      if (!photo || !reading) return;
      photo.isAlikeAnswered = true;
      await this.takeReading(photo, { seen: reading.seen, corrections: correct(reading.corrections) });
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

  private linkOfChosenGame(): string | undefined {
    const view = this.position?.view;
    return !this.isHome && view && "game" in view && view.game !== null ? this.position?.link : undefined;
  }

  private async look(photo: Photo, isPlaced: boolean): Promise<void> {
    const { size, corners } = photo;
    // The grid can be moved again during either wait, and that reading then comes next.
    const isMovedAgain = () => size !== photo.size || corners !== photo.corners;
    const reply = await this.engine.ask({ look: photo.question(isPlaced), rgba: photo.rgba });
    if (isMovedAgain()) return;
    const seen = reply && "seen" in reply ? reply.seen : null;
    if (seen && (await this.takeReading(photo, { seen, corrections: photo.correctionsFor(seen) }))) {
      if (!isMovedAgain()) photo.fitGrid(seen);
    } else photo.fault = reply && "fault" in reply ? reply.fault : (this.problem?.fault ?? null);
  }

  private async takeReading(photo: Photo, reading: Reading): Promise<boolean> {
    const isFirst = photo.rules !== undefined;
    const board = corrected(reading.seen, reading.corrections);
    const isTaken = await this.load(photo.rules ?? this.position?.link ?? "", { type: "seen", value: board });
    if (isTaken) this.record({ reading: photo.add(reading), ...(isFirst && { place: newKey() }) });
    return isTaken;
  }

  private pause(): void {
    if (this.playback !== null) clearInterval(this.playback);
    this.playback = null;
  }

  private apply(view: ViewName, action: Action, along: Along): Promise<boolean> {
    return this.enqueue(async () => {
      const before = this.spot;
      if (this.position?.view.puzzle !== view || this.isHome || !before) return false;
      this.isGenerating = action.type === "generate";
      if (this.isGenerating) this.onChange();
      const made = action.type === "press" && before.made !== null ? before.made + 1 : null;
      const isTaken = await this.load(before.link, action, made);
      this.isGenerating = false;
      if (!isTaken) return false;

      const { merge, move = null, isAnother, aid } = along;
      const after: Position = this.position;
      const cells = after.view.puzzle === "lights" ? after.view.cells : [];
      const reading = isAnother ? undefined : this.photo?.follow(before.reading, action, cells);
      const place = isAnother ? newKey() : before.place;
      this.pasted = null;
      this.record({ place, move, reading, ...(made !== null && { made }) }, merge);
      this.whereabouts.isNewEntry = move !== null && before.move === null;
      if (aid) this.whereabouts.teaching = { place, aid };
      else if (this.lesson && !PLAYING_ALONG.includes(action.type)) this.whereabouts.teaching = null;
      if (view === "lights") this.whereabouts.change(settingsAfter(action, this.settings));
      this.whereabouts.change(along.settings ?? {});
      return true;
    });
  }

  private enqueue<Result>(change: () => Promise<Result>): Promise<Result> {
    const changed = this.queue.then(change).finally(() => {
      // A change that is not the last may be followed by a new address, which must not be written over.
      if (this.queue === changed && this.isHome) this.whereabouts.keepHome();
      else if (this.queue === changed && this.position) this.whereabouts.keepPuzzle(this.puzzle, this.position.view);
      this.onChange();
    });
    this.queue = changed;
    return changed;
  }

  private goHome(): void {
    this.isHome = true;
    this.search.leave();
  }

  /** The puzzle on screen was chosen on the page, and Back returns to where that was done. */
  private enter(): void {
    this.trail.visit = Math.random();
    this.whereabouts.isNewEntry = true;
    if (this.photo) this.photo.isPlacing = false;
  }

  /** An address at which one of the recent puzzles stands is that puzzle, and no new one. */
  private async openAddress(address: string): Promise<boolean> {
    const { link, move, settings, isBlank } = fromAddress(address);
    if (!(await this.load(link))) return false;
    const known = this.whereabouts.latestPlace((spot) => spot.link === this.position?.link && spot.move === move);
    if (known) this.whereabouts.resume(...known);
    else this.record({ place: newKey(), move, isBlank });
    this.whereabouts.change(settings);
    return true;
  }

  private async resume(key: string, place: Place): Promise<boolean> {
    const { link = "", made = null } = place.progress.spots.at(-1) ?? {};
    const isOpen = await this.load(link, undefined, made);
    if (isOpen) this.whereabouts.resume(key, place);
    return isOpen;
  }

  /** Goes to where a puzzle was left in this tab, or else on this device. */
  private async reopen(puzzle: PuzzleName): Promise<boolean> {
    const spot = this.whereabouts.trails[puzzle].spot();
    if (spot) return this.load(spot.link, undefined, spot.made);
    const latest = this.whereabouts.latestPlace(({ link }) => puzzleOf(link) === puzzle);
    if (latest && (await this.resume(...latest))) return true;
    if (!(await this.load(puzzle === "lights" ? BLANKS.grid : puzzle))) return false;
    this.record({ place: newKey(), isBlank: true });
    if (puzzle === "lights") this.whereabouts.change(FOR_COPYING);
    return true;
  }

  private async load(link: string, action?: Action, made: number | null = null): Promise<boolean> {
    const known = (action?.type === "press" && this.search.found?.presses) || undefined;
    const reply = await this.engine.ask({ link, action, known, made: made ?? undefined, seconds: SECONDS });
    this.problem = problemIn(reply, action);
    if (!reply || !("position" in reply)) return false;
    const { view } = reply.position;
    this.position = reply.position;
    this.isHome = false;
    if (view.puzzle === "rings" && view.remaining === 0) this.pause();
    if (view.puzzle === "lights" && !view.solved) this.search.follow(this.position.link, view.found);
    else if (view.puzzle === "dials" && !view.solved) this.search.follow(this.position.link, null);
    else this.search.leave();
    return true;
  }

  /** Adds the position on screen to its trail. Unless told otherwise, a board that is at its start has had no press. */
  private record(parts: Partial<Spot>, merge = false): void {
    if (!this.position) return;
    const { link, view } = this.position;
    const made = view.puzzle === "lights" && !view.begun ? 0 : null;
    this.trail.record({ link, made, move: null, place: this.spot?.place ?? newKey(), ...parts }, merge);
  }

  private recordMove(move: number | null, isFinished = false): void {
    if (move !== this.spot?.move) this.record({ move, isFinished });
  }
}
