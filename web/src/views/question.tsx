// The question with which the Lights Out tab starts, and the two controls that stand for its answer afterwards.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { GAMES, type KnownGame } from "../protocol";
import { BLANKS } from "../settings";
import { reveal } from "../steady";
import type { Store } from "../store";
import { say, t } from "../text";
import { ChoosePicture } from "./photo";

export function gameNamed(name: string | null): KnownGame | undefined {
  return GAMES.find((game) => game.name === name);
}

/** What was tapped is gone, so the new title takes the keyboard's focus. */
function leadToTitle(): void {
  requestAnimationFrame(() => {
    reveal(document.querySelector("header"));
    document.querySelector<HTMLElement>(".stage h2")?.focus();
  });
}

function Choice({ words: [name, detail] }: { words: string[] }) {
  return (
    <>
      <b>{name}</b> <span>{detail}</span>
    </>
  );
}

export function Question({ store }: { store: Store }) {
  const [opened, setOpened] = useState<"game" | "other" | null>(null);
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => reveal(list.current?.firstElementChild ?? null), [opened]);
  const begin = (link: string, hasMoreRules = false) => void store.begin(link, { hasMoreRules }).then(leadToTitle);
  const opener = (which: "game" | "other") => (
    <button class="choice" aria-expanded={opened === which} onClick={() => setOpened(opened === which ? null : which)}>
      <Choice words={t.question[which]} />
    </button>
  );
  const item = (label: string, link: string, hasMoreRules?: boolean) => (
    <li key={label}>
      <button onClick={() => begin(link, hasMoreRules)}>{label}</button>
    </li>
  );
  const games = [...GAMES].sort((one, other) =>
    say(one.title).localeCompare(say(other.title), document.documentElement.lang),
  );
  return (
    <section class="stage question">
      <h2 tabIndex={-1}>{t.question.title}</h2>
      <ChoosePicture store={store} class="choice">
        <Choice words={t.question.picture} />
      </ChoosePicture>
      {opener("game")}
      {opened === "game" && (
        <ul ref={list}>{games.map(({ name, title }) => item(say(title), `lights?game=${name}`))}</ul>
      )}
      <button class="choice" onClick={() => begin(BLANKS.grid)}>
        <Choice words={t.question.grid} />
      </button>
      {opener("other")}
      {opened === "other" && (
        <ul ref={list}>
          {item(t.question.dials, BLANKS.dials)}
          {item(t.question.sliders, BLANKS.sliders)}
          {item(t.question.otherGrid, BLANKS.grid, true)}
        </ul>
      )}
      {store.settings.asking === "again" && (
        <button class="quiet" onClick={() => store.set({ asking: null })}>
          {t.question.keep}
        </button>
      )}
    </section>
  );
}

/** Names the puzzle that was chosen, and leads back to the question. */
export function Chosen({ title, store }: { title: string; store: Store }) {
  const askAgain = () => {
    store.set({ asking: "again" });
    leadToTitle();
  };
  return (
    <div class="chosen">
      <h2 tabIndex={-1}>{title}</h2>
      <button class="change" onClick={askAgain}>
        {t.question.change}
      </button>
    </div>
  );
}

/** Holds every control that the chosen puzzle does not need. */
export function MoreRules({ store, children }: { store: Store; children: ComponentChildren }) {
  const { hasMoreRules } = store.settings;
  return (
    <details
      class="card more"
      open={hasMoreRules}
      onToggle={({ currentTarget: { open } }) => open !== hasMoreRules && store.set({ hasMoreRules: open })}
    >
      <summary>{t.moreRules}</summary>
      {children}
    </details>
  );
}
