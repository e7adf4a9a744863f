// A slider along the moves of a solution.

import { useRef } from "preact/hooks";

/** A finger that has gone this many pixels sideways is dragging, and not scrolling. */
const DRAG_PIXELS = 12;

interface Props {
  label: string;
  value: number;
  most: number;
  /** `isSameDrag` is true from the second value of one drag on. */
  onChange: (value: number, isSameDrag: boolean) => void;
}

type Pointing = PointerEvent & { currentTarget: HTMLInputElement };

/** A browser moves the knob as soon as a finger lands, though a scroll may follow. So a touch counts only once it is no scroll. */
export function Scrubber({ label, value, most, onChange }: Props) {
  /** Where a finger landed, while it is not known what it will do; or "scroll". */
  const touch = useRef<number | "scroll" | null>(null);
  const isDragging = useRef(false);
  const report = (knob: HTMLInputElement) => {
    if (touch.current === "scroll") knob.valueAsNumber = value;
    if (touch.current !== null) return;
    onChange(knob.valueAsNumber, isDragging.current);
    isDragging.current = true;
  };
  const decide = (event: Pointing, isScroll: boolean) => {
    if (typeof touch.current !== "number") return;
    touch.current = isScroll ? "scroll" : null;
    report(event.currentTarget);
  };
  const begin = (landing: number | null) => {
    touch.current = landing;
    isDragging.current = false;
  };
  const isSideways = ({ clientX }: Pointing) => Math.abs(clientX - Number(touch.current)) > DRAG_PIXELS;
  return (
    <input
      type="range"
      aria-label={label}
      max={most}
      value={value}
      onPointerDown={(event) => begin(event.pointerType === "touch" ? event.clientX : null)}
      onPointerMove={(event) => isSideways(event) && decide(event, false)}
      onPointerUp={(event) => decide(event, false)}
      onPointerCancel={(event) => decide(event, true)}
      onKeyDown={() => begin(null)}
      onFocus={() => touch.current === "scroll" && begin(null)}
      onInput={(event) => report(event.currentTarget)}
    />
  );
}
