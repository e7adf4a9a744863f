// Dials and sliders that show a state each. A tap, a drag or a key sets one.

import { useRef, useState } from "preact/hooks";
import type { DialsView } from "../protocol";
import { kindOf, lightName } from "./dials-props";

/** More states than this get marks in place of their names, and so do names with more characters than that. */
const MOST_NAMED = 12;
const LONGEST_NAME = 2;

interface SettersProps {
  view: DialsView;
  states: number[];
  /** The states before the last move, if one is being shown. */
  before?: number[];
  /** Without it, they only show their states. */
  onSet?: (light: number, state: number) => Promise<unknown>;
}

export function Setters(props: SettersProps) {
  const { view, states } = props;
  const setter = (light: number | null, place: number) =>
    light === null ? <div key={place} /> : <Setter key={place} {...props} light={light} />;
  const lights = view.layout?.flat() ?? states.map((_, light) => light);
  // Four dials fit in a row, and look odd as three and one.
  const columns = view.layout?.[0]?.length ?? (states.length % 4 === 0 ? 4 : 3);
  return (
    <div
      class={`setters of-${kindOf(view)}s${view.layout ? " laid-out" : ""}`}
      style={{ "--count": view.labels.length, "--columns": columns }}
    >
      {lights.map(setter)}
    </div>
  );
}

/** The state that stands at the top of a dial: 12 on a clock's face, and otherwise the first. */
function topState({ labels }: DialsView): number {
  return labels.length === 12 && labels[11] === "12" ? 11 : 0;
}

function stateUnder(event: PointerEvent & { currentTarget: HTMLElement }, view: DialsView): number {
  const count = view.labels.length;
  const box = event.currentTarget.getBoundingClientRect();
  const across = (event.clientX - box.left) / box.width;
  const down = (event.clientY - box.top) / box.height;
  if (kindOf(view) === "slider") return Math.min(count - 1, Math.max(0, Math.floor(across * count)));
  const turns = Math.atan2(across - 0.5, 0.5 - down) / (2 * Math.PI);
  return (Math.round(turns * count) + topState(view) + count) % count;
}

/** The state to which a key leads, if it leads to one. */
function stateAfterKey(key: string, state: number, view: DialsView): number | undefined {
  const count = view.labels.length;
  const step = ({ ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 } as Record<string, number>)[key];
  if (step !== undefined)
    return kindOf(view) === "slider" ? Math.min(count - 1, Math.max(0, state + step)) : (state + step + count) % count;
  if (view.labels.includes(key)) return view.labels.indexOf(key);
  return ({ Home: 0, End: count - 1 } as Record<string, number>)[key];
}

function Setter({ view, states, before, onSet, light }: SettersProps & { light: number }) {
  /** What a finger is pointing at, or what was set and has not been answered yet. */
  const [draft, setDraft] = useState<number | null>(null);
  const latest = useRef<object | null>(null);
  const state = draft ?? states[light] ?? 0;
  const earlier = before?.[light] ?? state;
  const { labels } = view;
  const label = labels[state] ?? "";
  const name = lightName(view, light);

  const commit = async (chosen: number) => {
    const request = (latest.current = {});
    setDraft(chosen);
    await onSet?.(light, chosen);
    if (latest.current === request) setDraft(null);
  };
  type Pointing = PointerEvent & { currentTarget: HTMLElement };
  const isHeld = (event: Pointing) => event.currentTarget.hasPointerCapture(event.pointerId);
  const asControl = {
    role: "slider" as const,
    tabIndex: 0,
    "aria-label": name,
    "aria-valuemin": 0,
    "aria-valuemax": labels.length - 1,
    "aria-valuenow": state,
    "aria-valuetext": label,
    onPointerDown: (event: Pointing) => event.button === 0 && event.currentTarget.setPointerCapture(event.pointerId),
    onPointerMove: (event: Pointing) => isHeld(event) && setDraft(stateUnder(event, view)),
    onPointerUp: (event: Pointing) => isHeld(event) && void commit(stateUnder(event, view)),
    // The browser took the touch for scrolling.
    onPointerCancel: () => setDraft(null),
    onKeyDown: (event: KeyboardEvent) => {
      const next = event.ctrlKey || event.metaKey || event.altKey ? undefined : stateAfterKey(event.key, state, view);
      if (next === undefined) return;
      event.preventDefault();
      void commit(next);
    },
  };
  const asPicture = { role: "img" as const, "aria-label": `${name}: ${label}` };

  const areNamed = labels.length <= MOST_NAMED && labels.every((each) => [...each].length <= LONGEST_NAME);
  const at = (place: number) => ({ "--at": kindOf(view) === "dial" ? place - topState(view) : place });
  const classOf = (place: number) => [
    "place",
    place === view.goals[light] && "goal",
    place === earlier && earlier !== state && "left",
    !areNamed && "unnamed",
  ];
  return (
    <div class={before && earlier === state ? "setter still" : "setter"}>
      <div class={kindOf(view)} {...(onSet ? asControl : asPicture)}>
        {labels.map((each, place) => (
          <span
            key={place}
            class={classOf(place).filter(Boolean).join(" ")}
            style={at(place)}
            data-text={areNamed ? each : ""}
          />
        ))}
        <span class="hand" style={at(state)} data-text={areNamed ? label : ""} />
      </div>
      <p class="caption" aria-hidden="true">
        {view.lightNames[light]}
        {!areNamed && <b> {label}</b>}
      </p>
    </div>
  );
}
