// One dial or slider, which shows a state. A tap, a drag or a key sets it.

import { useRef, useState } from "preact/hooks";
import type { DialsView } from "../protocol";
import { kindOf, lightCaption, lightName } from "./dials-props";

/** More states than this get marks in place of their names, and so do names with more characters than that. */
const MOST_NAMED = 12;
const LONGEST_NAME = 2;

export interface SettersProps {
  view: DialsView;
  states: number[];
  /** The states before the last move, if one is being shown. */
  before?: number[];
  /** That move, so that the piece to touch is marked. */
  touched?: { button: number; times: number };
  /** Whether sliders count their places from the right. */
  isMirrored?: boolean;
  /** Without it, they only show their states. */
  onSet?: (light: number, state: number) => Promise<unknown>;
}

interface SetterProps extends SettersProps {
  light: number;
  /** Whether it is one of the rings of a compass, which share their centre and aim to the left. */
  isRing?: boolean;
}

/** How many places from the top of a dial its first state stands. On a clock's face, 12 is at the top. */
function firstPlace({ view: { labels }, isRing }: SetterProps): number {
  if (isRing) return -labels.length / 4;
  return labels.length === 12 && labels[11] === "12" ? 1 : 0;
}

function stateUnder(event: PointerEvent & { currentTarget: HTMLElement }, props: SetterProps): number {
  const count = props.view.labels.length;
  const box = event.currentTarget.getBoundingClientRect();
  const across = (event.clientX - box.left) / box.width;
  const down = (event.clientY - box.top) / box.height;
  const along = props.isMirrored ? 1 - across : across;
  if (kindOf(props.view) === "slider") return Math.min(count - 1, Math.max(0, Math.floor(along * count)));
  const turns = Math.atan2(across - 0.5, 0.5 - down) / (2 * Math.PI);
  return (Math.round(turns * count - firstPlace(props)) + 2 * count) % count;
}

/** The arrow on the piece to touch. A piece that is only pressed is pointed at. */
function arrowOf({ view, touched, light, isMirrored }: SetterProps): string | null {
  if (!touched || touched.button !== light || !view.isPaired) return null;
  const isForward = touched.times * (view.hasOwnButtons ? view.buttons[light]?.steps[light] || 1 : 1) > 0;
  if (kindOf(view) === "slider") return isForward === Boolean(isMirrored) ? "←" : "→";
  return view.bothWays ? (isForward ? "↻" : "↺") : "↓";
}

/** The state to which a key leads, if it leads to one. */
function stateAfterKey(key: string, state: number, { view, isMirrored }: SetterProps): number | undefined {
  const right = isMirrored && kindOf(view) === "slider" ? -1 : 1;
  const count = view.labels.length;
  const step = ({ ArrowRight: right, ArrowUp: 1, ArrowLeft: -right, ArrowDown: -1 } as Record<string, number>)[key];
  if (step !== undefined)
    return kindOf(view) === "slider" ? Math.min(count - 1, Math.max(0, state + step)) : (state + step + count) % count;
  if (view.labels.includes(key)) return view.labels.indexOf(key);
  return ({ Home: 0, End: count - 1 } as Record<string, number>)[key];
}

export function Setter(props: SetterProps) {
  const { view, states, before, onSet, light, isMirrored, isRing } = props;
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
    onPointerMove: (event: Pointing) => isHeld(event) && setDraft(stateUnder(event, props)),
    onPointerUp: (event: Pointing) => isHeld(event) && void commit(stateUnder(event, props)),
    // The browser took the touch for scrolling.
    onPointerCancel: () => setDraft(null),
    onKeyDown: (event: KeyboardEvent) => {
      const next = event.ctrlKey || event.metaKey || event.altKey ? undefined : stateAfterKey(event.key, state, props);
      if (next === undefined) return;
      event.preventDefault();
      void commit(next);
    },
  };
  const asPicture = { role: "img" as const, "aria-label": `${name}: ${label}` };

  const areNamed = labels.length <= MOST_NAMED && labels.every((each) => [...each].length <= LONGEST_NAME);
  const at = (place: number) => ({
    "--at": kindOf(view) === "dial" ? place + firstPlace(props) : isMirrored ? labels.length - 1 - place : place,
  });
  const arrow = isRing ? null : arrowOf(props);
  const classOf = (place: number) => [
    "place",
    place === view.goals[light] && "goal",
    place === earlier && earlier !== state && "left",
    !areNamed && "unnamed",
  ];
  return (
    <div class={["setter", before && earlier === state && "still", arrow && "touched"].filter(Boolean).join(" ")}>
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
        {view.layout ? "" : lightCaption(view, light)}
        {(!areNamed || view.layout) && <b> {label}</b>}
      </p>
      {arrow && (
        <span class="arrow" aria-hidden="true">
          {arrow}
        </span>
      )}
    </div>
  );
}
