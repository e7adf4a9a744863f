// The answer for dials, one move at a time, to be followed with the game in the other hand.

import { Verdict, Why } from "../controls";
import type { RouteStep } from "../protocol";
import { everywhere, say, t } from "../text";
import { type DialsProps, beginNext } from "./dials-props";
import { waitingFor } from "./lights-status";
import { OneMove, wordsOf } from "./one-move";
import { Setters } from "./setters";
import { TryAgain } from "./try-again";

/** `move` counts from 0, and is the length of the route once all is done. */
export function Route(props: DialsProps & { route: RouteStep[]; move: number }) {
  const { view, act, store, route, move } = props;
  const goOn = () => (step ? store.goToMove(move + 1, move + 1 === route.length) : beginNext(props));
  const proof = store.search.found?.verdict.detail;
  const step = route[move];
  const before = route[move - 1]?.lights ?? view.lights;
  const after = step?.lights ?? before;
  const { isMirrored } = store.settings;
  const undo = step?.undo && (isMirrored && step.mirrored ? step.text : step.undo);
  return (
    <OneMove
      view={view}
      store={store}
      progress={step ? t.dials.moveOf(move + 1, route.length) : route.length > 0 ? t.dials.allMade(route.length) : ""}
      words={step ? wordsOf(step, store) : t.dials.solved}
      remark={<p class={step ? "remark" : "remark won"}>{step ? t.dials.afterIt : t.dials.atTheEnd}</p>}
      picture={<Setters view={view} states={after} before={step && before} touched={step} isMirrored={isMirrored} />}
      buttons={
        <>
          <button data-leads onClick={() => store.goToMove(move > 0 ? move - 1 : null)}>
            {t.dials.previous}
          </button>
          <button class="primary" data-leads onClick={goOn}>
            {step ? t.dials.next : t.dials.nextPuzzle}
          </button>
        </>
      }
    >
      <div class="under">
        <button data-leads onClick={() => void act({ type: "set-all", value: after })}>
          {t.dials.slipped}
        </button>
        <button class="quiet" data-leads onClick={() => store.goToMove(null)}>
          {t.dials.leave}
        </button>
      </div>
      {undo && <p class="tip">{t.dials.takeBack(say(undo))}</p>}
      {proof && <p class="tip">{say(proof)}</p>}
      <details class="all-moves">
        <summary>{t.dials.allMoves}</summary>
        <ol>
          {route.map((each, place) => (
            <li key={place} aria-current={place === move ? "step" : undefined}>
              <button class="quiet" onClick={() => store.goToMove(place)}>
                {wordsOf(each, store)}
              </button>
            </li>
          ))}
        </ol>
      </details>
      <TryAgain {...props} standing={before} />
    </OneMove>
  );
}

/** The search has not ended, or it found that there are no moves. A game gives no such puzzle, so what to check comes first. */
export function NoRoute(props: DialsProps) {
  const { store } = props;
  const { search } = store;
  const impossible = search.found?.verdict;
  const advice = everywhere((text) => text.dials.checkFirst);
  return (
    <section class="stage route">
      <Verdict
        verdict={impossible ? { ...impossible, detail: advice } : waitingFor(search)}
        isBusy={search.isRunning}
      />
      <button class="primary" data-leads onClick={() => store.goToMove(null)}>
        {t.dials.check}
      </button>
      {impossible && <TryAgain {...props} />}
      {impossible && <Why proof={impossible.detail} />}
    </section>
  );
}
