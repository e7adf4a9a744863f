// The coach: it says which press to try, and the player shows what moved.

import { useState } from "preact/hooks";
import type { Trial } from "../protocol";
import { say, t } from "../text";
import { type DialsProps, kindOf } from "./dials-props";
import { OneMove, wordsOf } from "./one-move";
import { Setters } from "./setters";

/** `move` counts the known moves that have been made. The trial follows the last of them. */
export function Coach({ view, act, store, trial, move }: DialsProps & { trial: Trial; move: number }) {
  const link = store.position?.link;
  /** What the player has dragged, and the position that it was for. */
  const [draft, setDraft] = useState<{ link: string | undefined; lights: number[] } | null>(null);
  const step = trial.steps[move];
  const seen = draft && draft.link === link ? draft.lights : trial.expected;
  const standing = trial.steps[Math.min(move, trial.steps.length) - 1]?.lights ?? view.lights;
  const hasMoved = seen.some((state, light) => state !== trial.before[light]);
  const { isMirrored } = store.settings;
  const report = (after: number[]) => {
    const { button, times, before } = trial;
    setDraft(null);
    void act({ type: "report", value: { button, times, before, after } }, { move: 0 });
  };
  const drag = (light: number, state: number) => {
    setDraft({ link, lights: seen.map((old, place) => (place === light ? state : old)) });
    return Promise.resolve();
  };
  const ofStep = step && {
    words: wordsOf(step, store),
    remark: <p class="remark">{t.coach.knownMove(move + 1, trial.steps.length)}</p>,
    picture: <Setters view={view} states={step.lights} before={standing} touched={step} isMirrored={isMirrored} />,
    buttons: (
      <button class="primary" data-leads onClick={() => store.goToMove(move + 1)}>
        {t.dials.next}
      </button>
    ),
  };
  const ofTrial = {
    words: wordsOf(trial, store),
    remark: (
      <p class={trial.isSafe ? "remark" : "remark risky"}>
        {trial.dispute && `${say(trial.dispute)} `}
        {say(trial.risk)} {t.coach.drag[kindOf(view)]}
      </p>
    ),
    picture: (
      <Setters view={view} states={seen} before={trial.before} touched={trial} isMirrored={isMirrored} onSet={drag} />
    ),
    buttons: (
      <>
        <button data-leads onClick={() => report(trial.before)}>
          {t.coach.unmoved[kindOf(view)]}
        </button>
        <button class="primary" data-leads aria-disabled={!hasMoved} onClick={() => hasMoved && report(seen)}>
          {t.coach.moved}
        </button>
      </>
    ),
  };
  return (
    <OneMove view={view} store={store} progress={t.coach.left(trial.left)} {...(ofStep ?? ofTrial)}>
      <div class="under">
        <button data-leads onClick={() => store.travel(-1)}>
          {t.coach.takeBack}
        </button>
        <button data-leads onClick={() => void act({ type: "reset" }, { move: 0 })}>
          {t.coach.reset}
        </button>
        <button data-leads onClick={() => void act({ type: "set-all", value: standing })}>
          {t.dials.slipped}
        </button>
      </div>
    </OneMove>
  );
}
