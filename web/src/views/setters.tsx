// Some dials or sliders, laid out as their game has them.

import type { DialsView } from "../protocol";
import { t } from "../text";
import { kindOf } from "./dials-props";
import { Setter, type SettersProps } from "./setter";

/** The front of Rubik's Clock in reading order, and then its back, whose corners are the front's seen from behind. */
const CLOCK_SIDES = {
  front: [0, 1, 2, 3, 4, 5, 6, 7, 8],
  back: [2, 9, 0, 10, 11, 12, 8, 13, 6],
};
const DIALS_OF_A_SIDE = 9;
const HOURS = 12;
const PINS = ["UL", "UR", "DL", "DR"];

function Clock(props: SettersProps) {
  const { view, states, before, touched } = props;
  const [side, ...raised] = (view.buttons[touched?.button ?? -1]?.name ?? "").split("-");
  // State 0 is one o'clock, and the hours of a corner's two dials add up to twelve.
  const fromBehind = (all: number[]) => all.map((state) => (2 * HOURS - 2 - state) % HOURS);
  const dial = (name: string, light: number) =>
    name === "back" && light < DIALS_OF_A_SIDE ? (
      <Setter key={light} view={view} light={light} states={fromBehind(states)} before={before && fromBehind(before)} />
    ) : (
      <Setter key={light} {...props} touched={undefined} light={light} />
    );
  return (
    <div class="setters of-dials clock" style={{ "--count": HOURS }}>
      {(["front", "back"] as const).map((name) => (
        <div key={name} class={touched && side !== name ? "side away" : "side"}>
          <p class="caption">{t.dials.sides[name]}</p>
          <div class="face">
            {CLOCK_SIDES[name].map((light) => dial(name, light))}
            {PINS.map((pin) => {
              const isRaised = side === name && (raised.includes(pin) || raised.includes("all"));
              return <i key={pin} class={`pin ${pin.toLowerCase()}${isRaised ? " raised" : ""}`} />;
            })}
          </div>
        </div>
      ))}
    </div>
  );
}

function isClock(view: DialsView): boolean {
  return view.game === "rubiks-clock" && view.labels[HOURS - 1] === "12" && view.labels.length === HOURS;
}

export function Setters(props: SettersProps) {
  const { view, states } = props;
  if (isClock(view)) return <Clock {...props} />;
  const isCompass = view.game === "star-rail-compass" && states.length === 3 && kindOf(view) === "dial";
  const setter = (light: number | null, place: number) =>
    light === null ? <div key={place} /> : <Setter key={place} {...props} light={light} isRing={isCompass} />;
  const lights = view.layout?.flat() ?? states.map((_, light) => light);
  // Four dials fit in a row, and look odd as three and one.
  const columns = view.layout?.[0]?.length ?? (states.length % 4 === 0 || states.length > 6 ? 4 : 3);
  return (
    <div
      class={`setters of-${kindOf(view)}s${view.layout ? " laid-out" : ""}${isCompass ? " compass" : ""}`}
      style={{ "--count": view.labels.length, "--columns": columns }}
    >
      {lights.map(setter)}
    </div>
  );
}
