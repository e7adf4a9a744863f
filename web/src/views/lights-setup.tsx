import { useState } from "preact/hooks";
import { Card, Select, Stepper, options } from "../controls";
import type { LessonStep, Phrase } from "../protocol";
import { gameNamed } from "../summary";
import { say, t } from "../text";
import { MoreRules } from "./frame";
import type { LightsProps } from "./lights-props";
import { goalNames } from "./lights-status";
import { Overview, isHuge } from "./overview";
import { PasteBox } from "./paste";

const MOST_SIDE = 100;
const MOST_BUTTONS = 144;

export const newSeed = (): number => Math.floor(Math.random() * 2 ** 32);

/** Goes to a puzzle with the same rules, and its presses hidden. `aid` is what a lesson leaves at hand. */
export function makeNewPuzzle({ act, store }: LightsProps, presses?: number, aid?: LessonStep): void {
  const value = { presses: presses || store.settings.difficulty, seed: newSeed() };
  void act({ type: "generate", value }, { isAnother: true, aid });
}

/** The size of a board in a picture is set beside that picture. */
export function LightsSetup({ view, act, store, hasSize }: LightsProps & { hasSize: boolean }) {
  const { difficulty } = store.settings;
  const hasFixedSize = gameNamed(view.game)?.hasFixedSize;
  const size = (
    <>
      <Stepper
        label={t.lights.rows}
        value={view.rows}
        least={1}
        most={MOST_SIDE}
        onChange={(value) => act({ type: "rows", value })}
      />
      <Stepper
        label={t.lights.columns}
        value={view.columns}
        least={1}
        most={MOST_SIDE}
        onChange={(value) => act({ type: "columns", value })}
      />
    </>
  );
  return (
    <aside>
      {hasSize && !hasFixedSize && <Card title={t.lights.size}>{size}</Card>}
      <PasteBox store={store} />
      <SheetMaker store={store} />
      <Card title={t.lights.practice}>
        <Stepper
          label={t.lights.difficulty}
          value={difficulty}
          least={1}
          most={9999}
          onChange={(difficulty) => store.set({ difficulty })}
        />
        <div class="chips">
          {options(t.lights.examples).map(([value, label]) => (
            <button key={value} onClick={() => void act({ type: "example", value }, { isAnother: true })}>
              {label}
            </button>
          ))}
        </div>
      </Card>
      <MoreRules store={store}>
        {hasSize && hasFixedSize && size}
        {view.rule === "wired" && !view.buttonAt && (
          <Stepper
            label={t.lights.buttons}
            value={view.buttons.length}
            least={1}
            most={MOST_BUTTONS}
            onChange={(value) => act({ type: "buttons", value })}
          />
        )}
        <Stepper
          label={t.lights.states}
          value={view.states}
          least={2}
          most={255}
          onChange={(value) => act({ type: "states", value })}
        />
        <Select
          label={t.lights.ruleLabel}
          value={view.rule}
          options={options(t.lights.rules)}
          onChange={(value) =>
            void act({ type: "rule", value }, { settings: value === "wired" ? { lights: "edit", tool: "wire" } : {} })
          }
        />
        <Select
          label={t.goal}
          value={view.goal}
          options={options(goalNames(view))}
          onChange={(value) =>
            void act({ type: "goal", value }, { settings: value === "board" ? { lights: "edit", tool: "goal" } : {} })
          }
        />
        {view.goalCells && isHuge(view) && <Overview view={view} cells={view.goalCells} layers={[]} />}
        {view.goalCells && !isHuge(view) && (
          <div class="goal-pattern" style={{ "--columns": view.columns }} aria-hidden="true">
            {view.goalCells.map((state, i) => (
              <span key={i} class={state === null ? "hole" : view.free.includes(i) ? "any" : state ? "on" : "off"}>
                {view.columns <= 12 &&
                  (view.free.includes(i) ? "?" : view.states > 2 && state !== null && view.labels[state])}
              </span>
            ))}
          </div>
        )}
        {view.rule !== "wired" && (
          <Select
            label={t.lights.wrapLabel}
            value={view.wrap}
            options={options(t.lights.wraps)}
            onChange={(value) => void act({ type: "wrap", value })}
          />
        )}
        {view.rule !== "wired" && view.states === 2 && (
          <Select
            label={t.lights.onlyLabel}
            value={view.only}
            options={options(t.lights.onlys)}
            onChange={(value) => void act({ type: "only", value })}
          />
        )}
      </MoreRules>
    </aside>
  );
}

function SheetMaker({ store }: Pick<LightsProps, "store">) {
  const [order, setOrder] = useState({ from: 3, to: 8, count: 12 });
  const [notes, setNotes] = useState<Phrase[]>([]);
  const save = async () => {
    const sheet = await store.makeSheet({ ...order, seed: newSeed() });
    setNotes(sheet?.notes ?? []);
    if (!sheet) return;
    const href = URL.createObjectURL(new Blob([say(sheet.html)], { type: "text/html" }));
    Object.assign(document.createElement("a"), { href, download: "lights-out-levels.html" }).click();
  };
  return (
    <details class="card fold">
      <summary>{t.lights.sheet}</summary>
      {options(t.lights.sheetFields).map(([field, label]) => (
        <Stepper
          key={field}
          label={label}
          value={order[field]}
          least={1}
          most={9999}
          onChange={(value) => setOrder((order) => ({ ...order, [field]: value }))}
        />
      ))}
      <p class="tip">{t.lights.sheetTip}</p>
      <button class="wide" disabled={store.isGenerating} onClick={() => void save()}>
        {t.lights.saveSheet}
      </button>
      {notes.length > 0 && (
        <p class="note" role="status">
          {notes.map(say).join(" ")}
        </p>
      )}
    </details>
  );
}
