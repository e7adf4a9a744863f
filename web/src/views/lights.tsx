import { useMemo, useState } from "preact/hooks";
import { Segments, Words, options } from "../controls";
import type { Cells, Found, LightsAction, LightsView } from "../protocol";
import type { Settings } from "../settings";
import { say, t } from "../text";
import { Board, type BoardProps } from "./board";
import type { Marks } from "./marks";
import { Lesson } from "./lesson";
import { LessonBoard } from "./lesson-board";
import { ButtonEditor, Levers } from "./levers";
import type { LightsProps } from "./lights-props";
import { LightsSetup } from "./lights-setup";
import { Status, goalNames, isHalfCopied } from "./lights-status";
import { AllAlike, ChoosePicture, Ending, IsThisYours, Legend, PhotoBoard } from "./photo";
import { Chosen, gameNamed } from "./question";

function shownPresses(found: Found | undefined, hints: Settings["hints"]): Cells {
  const times = (hints !== "none" && found?.presses?.times) || [];
  const first = times.findIndex(Boolean);
  return hints === "all" ? times : times.map((count, i) => (i === first ? count : 0));
}

/** Where order matters: the first step on each cell, and its later ones. */
function shownSteps(order: number[], cells: number, hints: Settings["hints"]): Marks {
  const steps = Array.from({ length: cells }, (): number[] => []);
  const shown = order.slice(0, { all: order.length, one: 1, none: 0 }[hints]);
  for (const [step, cell] of shown.entries()) steps[cell]?.push(step + 1);
  return { kind: "step", values: steps.map(([first]) => first ?? 0), later: steps.map((all) => all.slice(1)) };
}

export function Lights(props: LightsProps) {
  const { view, act, store } = props;
  const { settings, set, search } = store;
  const { found } = search;
  const [chosenButton, setButton] = useState(0);

  const legend = store.photo?.legend(store.position?.link ?? "");
  const photo = legend && store.photo;
  const isWired = view.buttons.length > 0;
  const game = gameNamed(view.game);
  const neededTools = { light: true, hole: photo, dead: false, goal: false, free: false, wire: false };
  const allTools = {
    light: true,
    hole: true,
    dead: !isWired,
    goal: view.goalCells,
    free: view.goalCells,
    wire: isWired,
  };
  const tools = options(t.lights.tools).filter(([tool]) => (settings.hasMoreRules ? allTools : neededTools)[tool]);
  const tool =
    settings.lights === "play" ? "play" : tools.some(([tool]) => tool === settings.tool) ? settings.tool : "light";
  const button = Math.min(chosenButton, view.buttons.length - 1);
  const isOnGoal = tool === "goal" || tool === "free";
  const isAllAlike = photo?.seen?.colours.length === 1 && !photo.isAlikeAnswered;
  const isDoubted = Boolean(photo?.seen?.isDoubted && !photo.isConfirmed);
  const isInQuestion = isAllAlike || isDoubted;
  const isImpossible = !view.solved && found !== undefined && !found.presses;
  const hints = isOnGoal || tool === "wire" || isInQuestion ? "none" : settings.hints;
  const presses = shownPresses(found, hints);

  // A large board is drawn again only when something on it changes.
  const board = useMemo((): BoardProps => {
    const buttonAt = (cell: number) => view.buttonAt?.[cell] ?? null;
    const onCells = view.cells.map((_, cell) => presses[buttonAt(cell) ?? -1] ?? 0);
    const wires = view.cells.map(
      (_, cell) => (tool === "wire" && view.buttons[button]?.cells.filter((wired) => wired === cell).length) || 0,
    );
    const order = found?.presses?.order;
    const pressMarks: Marks = order ? shownSteps(order, view.cells.length, hints) : { kind: "press", values: onCells };
    const layers: Marks[] = [
      pressMarks,
      { kind: "witness", values: (!isHalfCopied(props) && !isInQuestion && found?.witness) || [] },
      { kind: "wire", values: wires },
    ];
    // The holes around hexagons only give the board its outline.
    const isMisreadHole = (cell: number) =>
      Boolean(photo) && tool === "light" && view.cells[cell] === null && !view.hidesHoles;
    const onTap = (cell: number) => {
      if (tool === "play") void act({ type: "press", value: buttonAt(cell) ?? cell });
      else if (tool === "wire") void act({ type: "wire", value: { button, cell } });
      else if (isMisreadHole(cell)) void act({ type: "hole", value: cell });
      else void act({ type: tool === "goal" ? "goal-light" : tool, value: cell });
    };
    return {
      view,
      cells: (isOnGoal && view.goalCells) || view.cells,
      layers,
      spotlight:
        tool === "play" && settings.hints === "one" && pressMarks.values.some(Boolean)
          ? pressMarks.values.findIndex(Boolean)
          : null,
      isActive: (cell) =>
        tool === "hole" ||
        isMisreadHole(cell) ||
        (view.cells[cell] !== null && (tool !== "play" || buttonAt(cell) !== null)),
      onTap,
    };
  }, [view, found, tool, settings.hints, button, t, photo, isInQuestion]);
  const drawn = useMemo(() => <Board {...board} />, [board]);

  const hint = found?.hint && settings.hints !== "none" && !isInQuestion ? say(found.hint) : "";
  const tipForPlay =
    hint && settings.hints === "all" ? `${t.lights.tips[view.only === "any" ? "play" : "order"]}${hint}` : hint;
  const tipForPhoto = `${hint && t.photo.press}${t.photo.correct}`;
  const tip = tool === "play" ? tipForPlay : photo && tool === "light" ? tipForPhoto : t.lights.tips[tool];
  const hintChoice = (
    <Segments
      label={t.lights.hintLabel}
      value={settings.hints}
      options={options(t.lights.hints)}
      onChange={(hints) => set({ hints, hidesNewPuzzle: false })}
    />
  );
  const pick = (picked: number) => {
    if (tool === "play") return void act({ type: "press", value: picked });
    set({ tool: "wire" });
    setButton(picked);
  };
  const solver = (
    <>
      <div class="under">
        <Segments
          label={t.mode}
          value={settings.lights}
          options={options(t.lights.modes)}
          onChange={(lights) => set({ lights })}
        />
        <ChoosePicture store={store}>{t.photo.choose}</ChoosePicture>
      </div>
      {photo?.seen && isImpossible && !isInQuestion && <p class="note caution">{say(photo.seen.caution)}</p>}
      {isAllAlike ? <AllAlike {...props} /> : isDoubted ? <IsThisYours store={store} /> : <Status {...props} />}
      {photo && !isInQuestion && <Ending photo={photo} legend={legend} end={found?.end} />}
      {!isAllAlike &&
        photo?.seen?.notes.map((note, i) => (
          <p key={i} class="note" role="status">
            <Words text={say(note)} />
          </p>
        ))}
      {photo ? <PhotoBoard photo={photo} board={board} /> : drawn}
      {photo && <Legend {...props} photo={photo} legend={legend} />}
      {isWired && (tool === "wire" || !view.buttonAt) && (
        <Levers view={view} presses={presses} picked={tool === "wire" ? button : null} onPick={pick} />
      )}
      <p class={tool === "play" && settings.hints === "one" ? "tip next-move" : "tip"}>{tip}</p>
      <div class="under">
        {tool === "play" ? (
          <>
            {hintChoice}
            <button class="quiet" aria-disabled={!view.begun} onClick={() => void act({ type: "restart" })}>
              {t.lights.restart}
            </button>
          </>
        ) : (
          tools.length > 1 && (
            <Segments label={t.lights.toolLabel} value={tool} options={tools} onChange={(tool) => set({ tool })} />
          )
        )}
        {photo && !photo.seen?.board.hasHexagons && (
          <button onClick={() => store.setPlacing(true)}>{t.photo.place}</button>
        )}
        {photo && (
          <button class="quiet" onClick={store.closePicture}>
            {t.photo.close}
          </button>
        )}
        {tool === "light" &&
          !photo &&
          [false, true].map((value) => (
            <button key={value} class="quiet" onClick={() => void act({ type: "fill", value })}>
              {goalNames(view)[value ? "on" : "off"]}
            </button>
          ))}
      </div>
      {tool === "light" && <div class="under">{hintChoice}</div>}
      {tool === "wire" && <ButtonEditor {...props} button={button} setButton={setButton} />}
    </>
  );
  return (
    <>
      <section class="stage">
        <Chosen title={game ? say(game.title) : photo ? t.photo.yours : t.lights.title} store={store} />
        {game && <p class="about">{say(game.about)}</p>}
        {!store.lesson && solver}
        <Lesson store={store}>{store.lesson && <LessonBoard view={view} lesson={store.lesson} store={store} />}</Lesson>
      </section>
      <LightsSetup {...props} hasSize={!photo} />
    </>
  );
}
