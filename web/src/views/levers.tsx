// A wiring's buttons, where they stand apart from its lights.

import { Field, Row } from "../controls";
import type { Cells, LightsView } from "../protocol";
import { t } from "../text";
import { Mark } from "./board";
import type { LightsProps } from "./lights-props";

interface Props {
  view: LightsView;
  presses: Cells;
  /** The one being wired, if any is. */
  picked: number | null;
  onPick: (button: number) => void;
}

export function Levers({ view, presses, picked, onPick }: Props) {
  return (
    <div class="levers" role="group" aria-label={t.lights.buttons}>
      {view.buttons.map(({ name }, i) => {
        const times = presses[i] ?? 0;
        return (
          <button
            key={i}
            aria-label={times > 0 ? `${name}, ${t.lights.marks.press(times)}` : name}
            aria-pressed={picked === null ? undefined : i === picked}
            onClick={() => onPick(i)}
          >
            {name}
            {times > 0 && <Mark kind="press" value={times} showsOne />}
          </button>
        );
      })}
    </div>
  );
}

export function ButtonEditor({
  view,
  act,
  button,
  setButton,
}: LightsProps & { button: number; setButton: (button: number) => void }) {
  const add = () => {
    void act({ type: "add-button" });
    setButton(view.buttons.length);
  };
  return (
    <div class="under">
      <Row label={t.lights.buttonName}>
        <Field
          label={t.lights.buttonName}
          value={view.buttons[button]?.name ?? ""}
          onCommit={(name) => void act({ type: "rename", value: { button, name } })}
        />
      </Row>
      <button
        class="quiet"
        aria-disabled={view.buttons.length < 2}
        onClick={() => view.buttons.length > 1 && void act({ type: "remove-button", value: button })}
      >
        {t.lights.removeButton}
      </button>
      <button onClick={add}>{t.lights.addButton}</button>
    </div>
  );
}
