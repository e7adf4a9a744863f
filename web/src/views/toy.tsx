// The toy from the side: a looped bar with a handle, and rings whose rods slide through a plate.

import { useEffect, useRef } from "preact/hooks";
import { revealWithin } from "../steady";
import { t } from "../text";

const PITCH = 56;
const HANDLE = 92;
const TIP = 30;
const HEIGHT = 292;
const BAR = 84;
const PLATE = 200;

interface Props {
  /** Each list starts with ring 1. */
  on: boolean[];
  /** Where a tap is a move: whether each ring can move. */
  movable?: boolean[];
  /** The rings to touch, from 1. */
  next: number[];
  /** Whether each ring has its digit under it, as a state is written. */
  showsDigits?: boolean;
  /** Without it, the toy is only a picture. */
  onTap?: (ring: number) => void;
}

export function Toy({ on: areOn, movable, next, showsDigits, onTap }: Props) {
  const count = areOn.length;
  const width = HANDLE + count * PITCH + TIP;
  const end = width - 14;
  // From the handle to the tip, so ring 1 comes last.
  const rings = areOn
    .map((on, i) => ({ ring: i + 1, on, x: HANDLE + (count - i - 0.5) * PITCH, canMove: movable?.[i] ?? false }))
    .reverse();
  const placed = (ring: (typeof rings)[number]) => ({
    class: "sliding",
    style: { transform: `translate(${ring.x}px, ${BAR + (ring.on ? 0 : 68)}px)` },
  });
  const lean = (on: boolean) => ({ class: "sliding", style: { transform: `rotate(${on ? 24 : 62}deg)` } });
  // A long toy scrolls, from its tip. Each move brings the next ring into view.
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (frame.current) revealWithin(frame.current, frame.current.querySelector(".next .number"));
  }, [next.join()]);
  return (
    <div class="toy-frame" ref={frame}>
      <div class="toy" style={{ minWidth: `${count * 28 + 44}px`, maxWidth: `${width * 1.15}px` }}>
        <svg viewBox={`0 0 ${width} ${HEIGHT}`} aria-hidden="true">
          {rings.map((ring) => (
            <g key={ring.ring} {...placed(ring)}>
              <g {...lean(ring.on)}>
                <path class="ring far" d="M0-42a23 42 0 0 0 0 84" />
              </g>
            </g>
          ))}
          <path class="bar" d={`M62 ${BAR - 8}H${end - 8}a8 8 0 0 1 0 16H62`} />
          <rect class="handle" x="4" y={BAR - 17} width="64" height="34" rx="15" />
          <path class="grip" d={`M24 ${BAR - 10}v20m12-20v20m12-20v20`} />
          {rings.map((ring) => (
            <g key={ring.ring} {...placed(ring)}>
              <g class="sliding" style={{ transform: ring.on ? "translate(-17px, 38px)" : "translate(-17px, 27px)" }}>
                <path class="rod" d="M0 0v96" />
                <circle class="eye" r="5" />
                <circle class="bead" cy="98" r="6" />
              </g>
              <g {...lean(ring.on)}>
                <path class="ring" d="M0-42a23 42 0 0 1 0 84" />
              </g>
            </g>
          ))}
          <rect class="plate" x={HANDLE - 10} y={PLATE} width={count * PITCH + 2} height="11" rx="5.5" />
        </svg>
        <div class="taps" style={{ left: `${(100 * HANDLE) / width}%`, right: `${(100 * TIP) / width}%` }}>
          {rings.map(({ ring, on, canMove }) => (
            <button
              key={ring}
              class={next.includes(ring) ? "next" : undefined}
              aria-label={t.rings.ring(ring, on, canMove)}
              aria-disabled={!onTap}
              onClick={() => onTap?.(ring)}
            >
              <span class="number">{ring}</span>
              <span class="way">{(next.length > 0 ? next.includes(ring) : canMove) && (on ? "▼" : "▲")}</span>
              {showsDigits && <span class="digit" data-text={on ? 1 : 0} />}
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}
