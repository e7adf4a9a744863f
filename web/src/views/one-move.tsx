// One move of some dials on one screen: its words, its picture and its buttons. The answer and the coach both use it.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Switch } from "../controls";
import type { DialsView, Phrase } from "../protocol";
import { toTop } from "../steady";
import type { Store } from "../store";
import { say, t } from "../text";
import { kindOf } from "./dials-props";

/** A move in words, as they are for a game that is mirrored or not. */
export function wordsOf({ text, mirrored }: { text: Phrase; mirrored: Phrase | null }, store: Store): string {
  return say((store.settings.isMirrored && mirrored) || text);
}

interface OneMoveProps {
  view: DialsView;
  store: Store;
  /** Where the player is, such as "Move 2 of 9". */
  progress: string;
  words: string;
  /** A line under the words. */
  remark?: ComponentChildren;
  picture: ComponentChildren;
  buttons: ComponentChildren;
  /** What is seldom needed. It may lie below the screen. */
  children?: ComponentChildren;
}

export function OneMove({ view, store, progress, words, remark, picture, buttons, children }: OneMoveProps) {
  const screen = useRef<HTMLElement>(null);
  useLayoutEffect(() => screen.current?.querySelector<HTMLElement>(".go .primary")?.focus({ preventScroll: true }), []);
  // A button far down may have led to this move.
  useLayoutEffect(toTop, [store.spot]);
  return (
    <section class="stage route" ref={screen} style={{ "--lights": view.lights.length }}>
      <div class="one-move">
        <div class="said" role="status">
          <p class="tip">{progress}</p>
          <p class="next-move">{words}</p>
          {remark}
        </div>
        {picture}
        <div class="go">{buttons}</div>
      </div>
      {children}
      {kindOf(view) === "slider" && view.bothWays && (
        <Switch
          label={t.dials.mirror}
          value={store.settings.isMirrored}
          onChange={(isMirrored) => store.set({ isMirrored })}
        />
      )}
    </section>
  );
}
