// A grid while it is being copied or designed. It gets no verdict until the person says that they are done.

import { useMemo, useState } from "preact/hooks";
import { Segments, options } from "../controls";
import { gameNamed } from "../summary";
import { say, t } from "../text";
import type { BoardProps } from "./board";
import { ButtonEditor, Levers } from "./levers";
import type { LightsProps } from "./lights-props";
import { Rules, goalNames } from "./lights-status";
import { AllAlike, ChoosePicture, IsThisYours } from "./photo";
import { PictureControls, ShownBoard } from "./shown-board";

/** `question` is what must be asked about a picture, before anything else. */
export function Editing(props: LightsProps & { question: "alike" | "doubted" | null }) {
  const { view, act, store, question } = props;
  const { settings, set, reading } = store;
  const [chosenButton, setButton] = useState(0);

  const isWired = view.buttons.length > 0;
  const neededTools = { light: true, hole: reading, dead: false, goal: false, free: false, wire: false };
  const allTools = {
    light: true,
    hole: true,
    dead: !isWired,
    goal: view.goalCells,
    free: view.goalCells,
    wire: isWired,
  };
  const tools = options(t.lights.tools).filter(([tool]) => (settings.hasMoreRules ? allTools : neededTools)[tool]);
  const tool = tools.some(([tool]) => tool === settings.tool) ? settings.tool : "light";
  const button = Math.min(chosenButton, view.buttons.length - 1);

  const board = useMemo((): BoardProps => {
    const wired = tool === "wire" ? (view.buttons[button]?.cells ?? []) : [];
    // The holes around hexagons only give the board its outline.
    const isMisreadHole = (cell: number) =>
      Boolean(reading) && tool === "light" && view.cells[cell] === null && !view.hidesHoles;
    const onTap = (cell: number) => {
      if (tool === "wire") void act({ type: "wire", value: { button, cell } });
      else if (isMisreadHole(cell)) void act({ type: "hole", value: cell });
      else void act({ type: tool === "goal" ? "goal-light" : tool, value: cell });
    };
    return {
      view,
      cells: ((tool === "goal" || tool === "free") && view.goalCells) || view.cells,
      layers: [{ kind: "wire", values: view.cells.map((_, cell) => wired.filter((one) => one === cell).length) }],
      spotlight: null,
      isActive: (cell) => tool === "hole" || isMisreadHole(cell) || view.cells[cell] !== null,
      onTap,
    };
  }, [view, tool, button, t, reading]);

  const pick = (picked: number) => {
    set({ tool: "wire" });
    setButton(picked);
  };
  // What a game says of copying it is about rows, and its board is here drawn as the game has it.
  const about = view.isShownAsColumns ? undefined : gameNamed(view.game)?.about;
  const tip = <p class="tip">{reading && tool === "light" ? t.photo.correct : t.lights.tips[tool]}</p>;
  return (
    <>
      <div class="solver">
        <div class="above">
          {question === "alike" ? <AllAlike {...props} /> : question ? <IsThisYours store={store} /> : tip}
        </div>
        <ShownBoard store={store} board={board} />
        <div class="below">
          {isWired && (tool === "wire" || !view.buttonAt) && (
            <Levers view={view} presses={[]} picked={tool === "wire" ? button : null} onPick={pick} />
          )}
          {question ? (
            tip
          ) : (
            <button class="primary" data-leads onClick={() => set({ lights: "play" })}>
              {t.lights.done}
            </button>
          )}
        </div>
      </div>
      {tools.length > 1 && (
        <Segments label={t.lights.toolLabel} value={tool} options={tools} onChange={(tool) => set({ tool })} />
      )}
      {tool === "wire" && <ButtonEditor {...props} button={button} setButton={setButton} />}
      <PictureControls {...props} />
      <div class="under">
        <ChoosePicture store={store}>{t.photo.choose}</ChoosePicture>
        {tool === "light" &&
          !reading &&
          [false, true].map((value) => (
            <button key={value} class="quiet" onClick={() => void act({ type: "fill", value })}>
              {goalNames(view)[value ? "on" : "off"]}
            </button>
          ))}
      </div>
      {about && <p class="about">{say(about)}</p>}
      <Rules {...props} />
    </>
  );
}
