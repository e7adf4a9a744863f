import { useState } from "preact/hooks";
import { Card, Select, Stepper, options } from "../controls";
import type { LightsAction, Phrase } from "../protocol";
import { reveal } from "../steady";
import { say, t } from "../text";
import type { LightsProps } from "./lights-props";
import { goalNames } from "./lights-status";
import { Overview, isHuge } from "./overview";
import { PasteBox } from "./paste";
import { MoreRules, gameNamed } from "./question";

const MOST_SIDE = 100;
const MOST_BUTTONS = 144;

const newSeed = (): number => Math.floor(Math.random() * 2 ** 32);

/** The size of a board in a picture is set beside that picture. */
export function LightsSetup({ view, act, store, hasSize }: LightsProps & { hasSize: boolean }) {
  const [presses, setPresses] = useState(6);
  /** For an action after which the person's next step is on the board. */
  const leadTo = async (action: LightsAction) => {
    if (!(await act(action))) return;
    // Where the whole stage does not fit the screen, the board comes first.
    requestAnimationFrame(() => {
      for (const part of [".stage", ".board-frame"]) reveal(document.querySelector(part));
    });
  };
  const generate = () => void leadTo({ type: "generate", value: { presses, seed: newSeed() } });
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
            void act({ type: "rule", value }, false, value === "wired" ? { lights: "edit", tool: "wire" } : {})
          }
        />
        <Select
          label={t.goal}
          value={view.goal}
          options={options(goalNames(view))}
          onChange={(value) =>
            void act({ type: "goal", value }, false, value === "board" ? { lights: "edit", tool: "goal" } : {})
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
        <PasteBox store={store} />
        <h2>{t.lights.practice}</h2>
        <div class="chips">
          {options(t.lights.examples).map(([value, label]) => (
            <button key={value} onClick={() => void leadTo({ type: "example", value })}>
              {label}
            </button>
          ))}
        </div>
        <Stepper label={t.lights.difficulty} value={presses} least={1} most={9999} onChange={setPresses} />
        <button class="primary wide" onClick={store.isGenerating ? store.cancel : generate}>
          {store.isGenerating ? t.lights.generating : t.lights.newPuzzle}
        </button>
        <SheetMaker store={store} />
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
    <details>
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
