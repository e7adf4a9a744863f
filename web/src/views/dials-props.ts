import type { ViewProps } from "../controls";
import type { DialsAction, DialsView } from "../protocol";
import { t } from "../text";

/** What every part of the view of dials is given. */
export type DialsProps = ViewProps<DialsView, DialsAction>;

/** Lights whose ends stop are drawn as sliders, and those that wrap as dials. */
export function kindOf(view: DialsView): "slider" | "dial" {
  return view.ends === "stop" ? "slider" : "dial";
}

/** A name that is only a number is said with its noun. */
export function lightName(view: DialsView, light: number): string {
  const name = view.lightNames[light] ?? "";
  return /^\d+$/.test(name) ? t.dials[kindOf(view)].numbered(name) : name;
}
