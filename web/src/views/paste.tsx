// A text that is pasted: the box for it, the questions about it, and the choice among its boards.

import { useEffect, useRef, useState } from "preact/hooks";
import { Stepper, Words } from "../controls";
import { reveal } from "../steady";
import type { Problem, Store } from "../store";
import { say, t } from "../text";

const MOST_LEVELS = 999_999;

/** A button for each way to read the text. */
export function Ways({ store, problem: { ways, of } }: { store: Store; problem: Problem }) {
  const { pasted } = store;
  return !ways || !pasted ? null : (
    <div class="chips ways">
      {ways.map(({ words, option, value }, i) => (
        <button
          key={i}
          onClick={() => void store.openText({ ...pasted, answers: [...pasted.answers, [option, value]] }, of)}
        >
          <Words text={say(words)} />
        </button>
      ))}
    </div>
  );
}

/** It stands beside the note that the text has several boards. */
export function WhichBoard({ store }: { store: Store }) {
  const { pasted } = store;
  return !pasted ? null : (
    <Stepper
      label={t.lights.level}
      value={pasted.level ?? 1}
      least={1}
      most={MOST_LEVELS}
      onChange={(level) => store.openText({ ...pasted, level })}
    />
  );
}

/** Its fault stands below its button, where it covers nothing. */
export function PasteBox({ store }: { store: Store }) {
  const problem = store.problem?.of === "paste" ? store.problem : null;
  const alert = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (problem) reveal(alert.current);
  }, [problem]);
  const [text, setText] = useState("");
  return (
    <details class="card fold">
      <summary>{t.lights.paste}</summary>
      <textarea
        aria-label={t.lights.pasteLabel}
        placeholder={"010\n110\n011"}
        rows={5}
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <p class="tip">{t.lights.pasteTip}</p>
      <button class="wide" onClick={() => void store.openText({ text, answers: [], level: null }, "paste")}>
        {t.lights.load}
      </button>
      {problem && (
        <div ref={alert}>
          <p class="note refusal" role="alert">
            <Words text={say(problem.fault)} />
          </p>
          <Ways store={store} problem={problem} />
        </div>
      )}
    </details>
  );
}
