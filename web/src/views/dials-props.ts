import { BLANKS } from "../address";
import type { ViewProps } from "../controls";
import type { DialsAction, DialsView } from "../protocol";
import { say, t } from "../text";

/** What every part of the view of dials is given. */
export type DialsProps = ViewProps<DialsView, DialsAction>;

/** Lights whose ends stop are drawn as sliders, and those that wrap as dials. */
export function kindOf(view: DialsView): "slider" | "dial" {
  return view.ends === "stop" ? "slider" : "dial";
}

/** A light in the game's own words. Without those, a name that is only a number is said with its noun. */
export function lightName(view: DialsView, light: number): string {
  const title = view.titles?.[light];
  const name = view.lightNames[light] ?? "";
  if (title) return say(title);
  return /^\d+$/.test(name) ? t.dials[kindOf(view)].numbered(name) : name;
}

export function lightCaption(view: DialsView, light: number): string {
  const caption = view.captions[light];
  return caption ? say(caption) : "";
}

/** Whether each button is the light in its own place, so that it is called as that light is. */
export function areLightsButtons(view: DialsView): boolean {
  return view.isPaired && (kindOf(view) === "slider" || view.titles !== null) && view.game !== "star-rail-compass";
}

export function buttonName(view: DialsView, button: number): string {
  return areLightsButtons(view) ? lightName(view, button) : t.dials.button(view.buttons[button]?.name ?? "");
}

export function isLearning(view: DialsView): boolean {
  return view.unknown.includes(true);
}

/** Goes to a fresh puzzle of the same game, or of the same kind. */
export function beginNext({ view, store }: DialsProps): void {
  const blank = kindOf(view) === "slider" ? BLANKS.sliders : BLANKS.dials;
  void store.begin(view.game ? `lights?game=${view.game}` : blank);
}
