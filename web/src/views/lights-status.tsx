// The verdict on a grid, and the rules that it is for.

import { Verdict, Words } from "../controls";
import type { Found, LightsView, Verdict as VerdictWords } from "../protocol";
import type { Search } from "../search";
import type { Store } from "../store";
import { everywhere, say, t } from "../text";
import type { LightsProps } from "./lights-props";
import { WhichBoard } from "./paste";

/** The names of the goals. States that do not count from 0 are not called off and on. */
export function goalNames({ labels }: LightsView): typeof t.lights.goals {
  const first = labels[0] ?? "";
  const last = labels.at(-1) ?? "";
  return first === "0" ? t.lights.goals : { ...t.lights.goals, off: t.dials.allAt(first), on: t.dials.allAt(last) };
}

export function isImpossible(found: Found | undefined): boolean {
  return found !== undefined && !found.presses && !found.route;
}

/** What stands in place of a verdict on a puzzle that has just been chosen. */
export const YET_TO_COPY: VerdictWords = {
  figure: null,
  headline: everywhere((text) => text.atGoal),
  detail: everywhere((text) => text.copyYours),
};

/** What stands in place of a verdict until a search has one. */
export function waitingFor(search: Search): VerdictWords {
  return {
    figure: null,
    headline: everywhere((text) => (search.isRunning ? text.lights.searching : text.lights.stopped)),
    detail: search.fault ?? everywhere(() => ""),
  };
}

export function Notes({ store }: { store: Store }) {
  const notes = store.position?.notes ?? [];
  return notes.length === 0 ? null : (
    <>
      <p class="note" role="status">
        <Words text={notes.map(say).join(" ")} />
      </p>
      <WhichBoard store={store} />
    </>
  );
}

/** A game gives only boards that can be solved, so an impossible one is most often a slip in copying. That is said first. */
function verdictOf({ view, store: { search, reading } }: LightsProps): VerdictWords {
  if (view.solved) return view.begun ? view.solved : YET_TO_COPY;
  const { found } = search;
  if (!found) return waitingFor(search);
  const advice = reading?.seen.caution ?? everywhere((text) => text.lights.checkFirst);
  return isImpossible(found) ? { ...found.verdict, detail: advice } : found.verdict;
}

export function Status(props: LightsProps) {
  const { view, store } = props;
  const { search } = store;
  const canResume = !view.solved && !search.isRunning && !search.found?.isFinal;
  return (
    <>
      <Verdict verdict={verdictOf(props)} isWon={Boolean(view.solved) && view.begun} isBusy={search.isRunning}>
        {search.isSlow && (
          <button class="searching" onClick={search.stop}>
            {t.lights.stop}
          </button>
        )}
        {!search.isSlow && canResume && <button onClick={search.resume}>{t.lights.resume}</button>}
      </Verdict>
      <Notes store={store} />
    </>
  );
}

export function Rules({ view, act }: LightsProps) {
  const { rule, wrap, only, states, goal, dead } = view;
  const isUsual = rule === "plus" && wrap === "none" && only === "any" && dead.length === 0 && goal === "off";
  const label = (labels: Record<string, string>, name: string) => labels[name] ?? name;
  const parts = [
    t.lights.ruleIs(label(t.lights.rules, rule)),
    wrap !== "none" && t.lights.wrapIs(label(t.lights.wraps, wrap)),
    only !== "any" && t.lights.onlyIs(label(t.lights.onlys, only)),
    t.lights.statesAre(states),
    t.lights.goalIs(label(goalNames(view), goal)),
  ];
  return (
    <div class="terms">
      <p>{parts.filter(Boolean).join(" · ")}</p>
      {!isUsual && !view.game && (
        <button onClick={() => void act({ type: "usual-rules" })}>{t.lights.usualRules}</button>
      )}
    </div>
  );
}
