// The parts that stand around every puzzle of the Lights Out tab: its heading, and its rules that are seldom changed.

import type { ComponentChildren } from "preact";
import { HOME } from "../address";
import type { Store } from "../store";
import { t } from "../text";

/** Names the puzzle, and leads to the choice of another. */
export function Heading({ title, store }: { title: string; store: Store }) {
  const name = store.places.get(store.spot?.place ?? "")?.name;
  return (
    <div class="chosen">
      <h2 tabIndex={-1}>{name || title}</h2>
      <a class="change" href={`#${HOME}`}>
        {t.home.other}
      </a>
    </div>
  );
}

/** Holds every control that the chosen puzzle does not need. */
export function MoreRules({ store, children }: { store: Store; children: ComponentChildren }) {
  const { hasMoreRules } = store.settings;
  return (
    <details
      class="card fold more"
      open={hasMoreRules}
      onToggle={({ currentTarget: { open } }) => open !== hasMoreRules && store.set({ hasMoreRules: open })}
    >
      <summary>{t.moreRules}</summary>
      {children}
    </details>
  );
}
