// The answer for dials, one move at a time, to be followed with the game in the other hand.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { RouteStep } from "../protocol";
import { reveal } from "../steady";
import { say, t } from "../text";
import type { DialsProps } from "./dials-props";
import { Setters } from "./setters";

/** `move` counts from 0, and is the length of the route once all is done. */
export function Route({ view, act, store, route, move }: DialsProps & { route: RouteStep[]; move: number }) {
  const nextButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    reveal(document.querySelector(".route"));
    nextButton.current?.focus({ preventScroll: true });
  }, []);
  const step = route[move];
  const before = route[move - 1]?.lights ?? view.lights;
  const after = step?.lights ?? before;
  const goTo = (move: number) => store.set({ following: { link: store.position?.link ?? "", move } });
  return (
    <section class="stage route">
      <div role="status">
        <p class="tip">{step ? t.dials.moveOf(move + 1, route.length) : t.dials.allMade(route.length)}</p>
        <p class="next-move">{step ? say(step.text) : t.dials.solved}</p>
      </div>
      <div class="under">
        <button aria-disabled={move === 0} onClick={() => move > 0 && goTo(move - 1)}>
          {t.dials.previous}
        </button>
        <button class="primary" ref={nextButton} aria-disabled={!step} onClick={() => step && goTo(move + 1)}>
          {t.dials.next}
        </button>
      </div>
      <h2>{step ? t.dials.afterIt : t.dials.atTheEnd}</h2>
      <Setters view={view} states={after} before={step && before} />
      <p class="tip">{step?.undo && t.dials.takeBack(say(step.undo))}</p>
      <div class="under">
        <button onClick={() => void act({ type: "set-all", value: after }, false, { following: null })}>
          {t.dials.slipped}
        </button>
        <button class="quiet" onClick={() => store.set({ following: null })}>
          {t.dials.leave}
        </button>
      </div>
    </section>
  );
}
