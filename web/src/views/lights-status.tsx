// The verdict on a Lights Out position, and beside it the rules that it is for.

import { Verdict, Words } from "../controls";
import type { LightsView, Verdict as VerdictWords } from "../protocol";
import type { Search } from "../search";
import type { Store } from "../store";
import { everywhere, say, t } from "../text";
import type { LightsProps } from "./lights-props";
import { WhichBoard } from "./paste";

/** The names of the goals. States that do not count from 0 are not called off and on. */
export function goalNames({ labels }: LightsView): typeof t.lights.goals {
  const [first = "", last = ""] = [labels[0], labels.at(-1)];
  return first === "0" ? t.lights.goals : { ...t.lights.goals, off: t.dials.allAt(first), on: t.dials.allAt(last) };
}

function rulesInWords(view: LightsView): string {
  const { rule, wrap, only, states, goal } = view;
  const label = (labels: Record<string, string>, name: string) => labels[name] ?? name;
  const parts = [
    t.lights.ruleIs(label(t.lights.rules, rule)),
    wrap !== "none" && t.lights.wrapIs(label(t.lights.wraps, wrap)),
    only !== "any" && t.lights.onlyIs(label(t.lights.onlys, only)),
    t.lights.statesAre(states),
    t.lights.goalIs(label(goalNames(view), goal)),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** What stands in place of a verdict on a puzzle that has just been chosen. */
export const YET_TO_COPY: VerdictWords = {
  figure: null,
  headline: everywhere((text) => text.atGoal),
  detail: everywhere((text) => text.copyYours),
};

const HALF_COPIED: VerdictWords = {
  figure: null,
  headline: everywhere((text) => text.notYet),
  detail: everywhere((text) => text.goOnCopying),
};

/** A game gives only boards that can be solved. So while one is being copied, a proof that it cannot would be in the way. */
export function isHalfCopied({ view, store }: LightsProps): boolean {
  return view.game !== null && store.settings.lights === "edit" && !store.photo && Boolean(store.search.found?.witness);
}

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

export function Status(props: LightsProps) {
  const { view, act, store } = props;
  const { search, settings } = store;
  const isUsual =
    view.rule === "plus" &&
    view.wrap === "none" &&
    view.only === "any" &&
    view.dead.length === 0 &&
    view.goal === "off";
  const isYetToCopy =
    view.solved && !view.begun && settings.lights === "edit" && !settings.hasMoreRules && !store.photo;
  const found = isHalfCopied(props) ? HALF_COPIED : search.found?.verdict;
  return (
    <>
      <Verdict
        verdict={isYetToCopy ? YET_TO_COPY : (view.solved ?? found ?? waitingFor(search))}
        isBusy={search.isRunning}
      >
        <div class="terms">
          <p>{rulesInWords(view)}</p>
          {search.isSlow ? (
            <button class="searching" onClick={search.stop}>
              {t.lights.stop}
            </button>
          ) : !view.solved && !search.isRunning && !search.found?.isFinal ? (
            <button onClick={search.resume}>{t.lights.resume}</button>
          ) : (
            !isUsual &&
            !view.game && <button onClick={() => void act({ type: "usual-rules" })}>{t.lights.usualRules}</button>
          )}
        </div>
      </Verdict>
      <Notes store={store} />
    </>
  );
}
