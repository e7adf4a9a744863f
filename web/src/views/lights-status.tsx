// The verdict on a Lights Out position, and beside it the rules that it is for.

import { Verdict, Words } from "../controls";
import type { LightsView } from "../protocol";
import { everywhere, say, t } from "../text";
import type { LightsProps } from "./lights-props";

function rulesInWords({ rule, wrap, only, states, goal }: LightsView): string {
  const label = (labels: Record<string, string>, name: string) => labels[name] ?? name;
  const parts = [
    t.lights.ruleIs(label(t.lights.rules, rule)),
    wrap !== "none" && t.lights.wrapIs(label(t.lights.wraps, wrap)),
    only !== "any" && t.lights.onlyIs(label(t.lights.onlys, only)),
    t.lights.statesAre(states),
    t.lights.goalIs(label(t.lights.goals, goal)),
  ];
  return parts.filter(Boolean).join(" · ");
}

export function Status({ view, act, store }: LightsProps) {
  const { search } = store;
  const waiting = {
    figure: null,
    headline: everywhere((text) => (search.isRunning ? text.lights.searching : text.lights.stopped)),
    detail: search.fault ?? everywhere(() => ""),
  };
  const isUsual = view.rule === "plus" && view.wrap === "none" && view.only === "any" && view.dead.length === 0 && view.goal === "off";
  const notes = store.position?.notes ?? [];
  return (
    <>
      <Verdict verdict={view.solved ?? search.found?.verdict ?? waiting} isBusy={search.isRunning}>
        <div class="terms">
          <p>{rulesInWords(view)}</p>
          {search.isSlow ? (
            <button class="searching" onClick={search.stop}>
              {t.lights.stop}
            </button>
          ) : !view.solved && !search.isRunning && !search.found?.isFinal ? (
            <button onClick={search.resume}>{t.lights.resume}</button>
          ) : (
            !isUsual && <button onClick={() => void act({ type: "usual-rules" })}>{t.lights.usualRules}</button>
          )}
        </div>
      </Verdict>
      {notes.length > 0 && (
        <p class="note" role="status">
          <Words text={notes.map(say).join(" ")} />
        </p>
      )}
    </>
  );
}
