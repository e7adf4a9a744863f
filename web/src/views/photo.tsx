// A board on the person's own picture: what was read, the presses, and the handles that place the grid.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton, Stepper, Words } from "../controls";
import type { Corners, Photo } from "../photo";
import { reveal } from "../steady";
import type { Store } from "../store";
import { say, t } from "../text";
import { type BoardProps, Light } from "./board";
import type { LightsProps } from "./lights-props";

const MOST_SIDE = 50;
/** How many steps of the grid are shown beyond its corners. */
const MARGIN = 0.9;

export async function showPicture(store: Store, file: Blob): Promise<void> {
  await store.openPicture(file);
  requestAnimationFrame(() => reveal(document.querySelector(".photo")));
}

export function ChoosePicture({ store, children, ...look }: { store: Store; class?: string; children: ComponentChildren }) {
  const input = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    if (file) void showPicture(store, file);
    currentTarget.value = "";
  };
  return (
    <>
      <button {...look} title={t.photo.chooseTip} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input type="file" accept="image/*" hidden ref={input} onChange={onChange} />
    </>
  );
}

/** The part of the picture that is shown: all of it while the grid is being placed, and otherwise the board. */
function viewBox({ canvas, corners, seen }: Photo, isWhole: boolean) {
  const span = (axis: 0 | 1, length: number) => {
    const places = corners.map((corner) => corner[axis]);
    const margin = isWhole || !seen ? Infinity : MARGIN * seen.pitch;
    const start = Math.max(0, Math.min(...places) - margin);
    return [start, Math.min(length, Math.max(...places) + margin) - start] as const;
  };
  const [left, width] = span(0, canvas.width);
  const [top, height] = span(1, canvas.height);
  return { left, top, width, height };
}

/** Its children are placed by `--x` and `--y`, in the picture's pixels. */
function Frame({ photo, isWhole, children }: { photo: Photo; isWhole: boolean; children: ComponentChildren }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(photo.canvas), [photo]);
  const { left, top, width, height } = viewBox(photo, isWhole);
  const style = { "--left": left, "--top": top, "--width": width, "--height": height, "--whole": photo.canvas.width, "--pitch": photo.seen?.pitch ?? 0 };
  return (
    <div class={isWhole ? "photo whole" : "photo"} style={style} role="group" aria-label={t.photo.yours}>
      <div class="pixels" ref={holder} />
      {children}
    </div>
  );
}

function Handles({ photo, store }: { photo: Photo; store: Store }) {
  const [dragged, setDragged] = useState<Corners | null>(null);
  const { width, height } = photo.canvas;
  const corners = dragged ?? photo.corners;
  const moved = (which: number, x: number, y: number) =>
    corners.map((corner, i) => (i === which ? [Math.min(width, Math.max(0, x)), Math.min(height, Math.max(0, y))] : corner)) as Corners;
  const drag = (which: number, event: PointerEvent & { currentTarget: HTMLElement }) => {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const box = photo.canvas.getBoundingClientRect();
    setDragged(moved(which, ((event.clientX - box.left) / box.width) * width, ((event.clientY - box.top) / box.height) * height));
  };
  const drop = () => {
    if (dragged) void store.placeGrid({ corners: dragged });
    setDragged(null);
  };
  const nudge = (which: number, [x, y]: Corners[0], event: KeyboardEvent) => {
    const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key] as Corners[0] | undefined;
    if (!step) return;
    event.preventDefault();
    setDragged(moved(which, x + (step[0] * width) / 100, y + (step[1] * width) / 100));
  };
  return (
    <>
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <polygon points={corners.join(" ")} />
      </svg>
      {corners.map((corner, which) => (
        <button
          key={which}
          class="handle"
          style={{ "--x": corner[0], "--y": corner[1] }}
          aria-label={t.photo.corners[which]}
          onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
          onPointerMove={(event) => drag(which, event)}
          onLostPointerCapture={drop}
          onKeyDown={(event) => nudge(which, corner, event)}
          onKeyUp={drop}
        />
      ))}
    </>
  );
}

/** Without a `board`, no grid has been found. */
export function PhotoBoard({ photo, store, board, isPlacing }: { photo: Photo; store: Store; board?: BoardProps; isPlacing: boolean }) {
  const { seen } = photo;
  return (
    <Frame photo={photo} isWhole={isPlacing}>
      {board &&
        seen?.centres.map(([x, y], cell) => (
          <div key={cell} class={seen.doubtful.includes(cell) ? "spot doubtful" : "spot"} style={{ "--x": x, "--y": y }}>
            <Light {...board} cell={cell} remark={seen.doubtful.includes(cell) ? t.photo.doubtful : undefined} />
          </div>
        ))}
      {isPlacing && <Handles photo={photo} store={store} />}
    </Frame>
  );
}

export function GridSize({ photo, store }: { photo: Photo; store: Store }) {
  return (
    <div class="grid-size">
      <Stepper label={t.lights.rows} value={photo.size[0]} least={2} most={MOST_SIDE} onChange={(rows) => store.placeGrid({ size: [rows, photo.size[1]] })} />
      <Stepper label={t.lights.columns} value={photo.size[1]} least={2} most={MOST_SIDE} onChange={(columns) => store.placeGrid({ size: [photo.size[0], columns] })} />
    </div>
  );
}

/** Which colour is which state, with a swap between each two. */
export function Legend({ view: { states, labels }, act, colours }: LightsProps & { colours: (string | undefined)[] }) {
  const name = (state: number) => (states > 2 ? t.lights.stateIs(labels[state] ?? "") : t.lights.state(state));
  return (
    <div class="legend">
      {Array.from({ length: Math.min(states, 12) }, (_, state) => (
        <>
          {state > 0 && <IconButton icon="swap" class="" label={t.photo.swap(name(state - 1), name(state))} onClick={() => void act({ type: "swap", value: state - 1 })} />}
          <span>
            <i style={{ background: colours[state] }} /> {name(state)}
          </span>
        </>
      ))}
    </div>
  );
}

/** No verdict is shown beside a picture whose board is not known. */
export function Unread({ photo, store }: { photo: Photo; store: Store }) {
  return (
    <section class="stage">
      <p class="note" role="alert">
        {photo.fault && <Words text={say(photo.fault)} />}
      </p>
      <PhotoBoard photo={photo} store={store} isPlacing />
      <GridSize photo={photo} store={store} />
      <div class="under">
        <ChoosePicture store={store}>{t.photo.choose}</ChoosePicture>
        <button class="quiet" onClick={store.closePicture}>
          {t.photo.close}
        </button>
      </div>
    </section>
  );
}
