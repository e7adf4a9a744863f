// The links of dials as a table, with a row for each button. It is one stop for the Tab key, and the arrow keys move within it.

import { useState } from "preact/hooks";
import { t } from "../text";
import { type DialsProps, buttonName, kindOf, lightCaption, lightName } from "./dials-props";

/** `steps` is how far a tapped link moves its light. */
export function LinkTable({ view, act, steps }: DialsProps & { steps: number }) {
  const [lastFocused, setFocused] = useState(0);
  const columns = view.lights.length;
  const tabStop = Math.min(lastFocused, view.buttons.length * columns - 1);
  const isSliders = kindOf(view) === "slider" && view.isPaired;
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLElement }) => {
    const step = ({ ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns } as Record<string, number>)[
      event.key
    ];
    if (step === undefined) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll("button")[tabStop + step]?.focus();
  };
  const isFixed = (button: number, light: number) => view.hasOwnButtons && button === light;
  const link = (button: number, light: number, count: number) => (
    <td key={light}>
      <button
        class={count > 0 ? "with" : count < 0 ? "against" : undefined}
        tabIndex={button * columns + light === tabStop ? 0 : -1}
        aria-label={t.dials.link(buttonName(view, button), lightName(view, light), count)}
        onFocus={() => setFocused(button * columns + light)}
        aria-disabled={isFixed(button, light)}
        onClick={() => isFixed(button, light) || void act({ type: "link", value: { button, light, steps } })}
      >
        {count > 0 ? `+${count}` : count < 0 ? `−${-count}` : ""}
      </button>
    </td>
  );
  return (
    <div class="link-table">
      <table role="grid" aria-label={t.dials.links} onKeyDown={onKeyDown}>
        <thead>
          <tr>
            <td class="corner">{isSliders ? t.dials.pushed : t.dials.pressed}</td>
            {view.lightNames.map((name, light) => (
              <th key={name} scope="col">
                {lightCaption(view, light)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {view.buttons.map(({ name, steps }, button) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {steps.map((count, light) => link(button, light, count))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
