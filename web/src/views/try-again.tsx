// Sends one button back to the coach. A game that differs from the screen may well have been reported wrongly.

import { t } from "../text";
import { type DialsProps, buttonName } from "./dials-props";

/** `standing` is where the lights now are, if some moves have been made from the position. */
export function TryAgain({ view, act, standing, isOpen }: DialsProps & { standing?: number[]; isOpen?: boolean }) {
  const known = [...view.buttons.keys()].filter((button) => !view.unknown[button]);
  const tryAgain = (button: number) => {
    if (standing) void act({ type: "set-all", value: standing }, { move: 0 });
    void act({ type: "forget", value: button }, { move: 0 });
  };
  return view.hasFixedLinks || known.length === 0 ? null : (
    <details class="again" open={isOpen}>
      <summary>{t.coach.tryAgain}</summary>
      <p class="about">{t.coach.whyAgain}</p>
      <div class="chips">
        {known.map((button) => (
          <button key={button} data-leads onClick={() => tryAgain(button)}>
            {buttonName(view, button)}
          </button>
        ))}
      </div>
    </details>
  );
}
