// The links of dials as a table, with a row for each button. It is one stop for the Tab key, and the arrow keys move within it.

import { useState } from "preact/hooks";
import { t } from "../text";
import { type DialsProps, kindOf, lightName } from "./dials-props";

/** `steps` is how far a tapped link moves its light. */
export function LinkTable({ view, act, steps }: DialsProps & { steps: number }) {
  const [lastFocused, setFocused] = useState(0);
  const columns = view.lights.length;
  const tabStop = Math.min(lastFocused, view.buttons.length * columns - 1);
  const isSliders = kindOf(view) === "slider" && view.isPaired;
  const buttonName = (name: string, button: number) => (isSliders ? lightName(view, button) : t.dials.button(name));
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLElement }) => {
    const step = ({ ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns } as Record<string, number>)[
      event.key
    ];
    if (step === undefined) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll("button")[tabStop + step]?.focus();
  };
  const link = (name: string, button: number, light: number, count: number) => (
    <td key={light}>
      <button
        class={count > 0 ? "with" : count < 0 ? "against" : undefined}
        tabIndex={button * columns + light === tabStop ? 0 : -1}
        aria-label={t.dials.link(buttonName(name, button), lightName(view, light), count)}
        onFocus={() => setFocused(button * columns + light)}
        onClick={() => void act({ type: "link", value: { button, light, steps } })}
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
            {view.lightNames.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {view.buttons.map(({ name, steps }, button) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {steps.map((count, light) => link(name, button, light, count))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
