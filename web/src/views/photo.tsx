// A board on the person's own picture: what was read, and the presses.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../controls";
import { merged, withoutHoles } from "../corrections";
import type { Photo } from "../photo";
import type { Store } from "../store";
import { say, t } from "../text";
import { type BoardProps, Light } from "./board";
import type { LightsProps } from "./lights-props";

/** How many steps of the grid are shown beyond its corners. */
const MARGIN = 0.9;
/** In pixels, enough for a small picture on a fine screen. */
const THUMBNAIL_SIDE = 96;
const MOST_IN_LEGEND = 12;

export function ChoosePicture({
  store,
  children,
  ...look
}: {
  store: Store;
  class?: string;
  children: ComponentChildren;
}) {
  const input = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    if (file) void store.openPicture(file);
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
export function Frame({ photo, isWhole, children }: { photo: Photo; isWhole: boolean; children: ComponentChildren }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(photo.canvas), [photo]);
  const { left, top, width, height } = viewBox(photo, isWhole);
  const style = {
    "--left": left,
    "--top": top,
    "--width": width,
    "--height": height,
    "--whole": photo.canvas.width,
    "--pitch": photo.seen?.pitch ?? 0,
  };
  return (
    <div class={isWhole ? "photo whole" : "photo"} style={style} role="group" aria-label={t.photo.yours}>
      <div class="pixels" ref={holder} />
      {children}
    </div>
  );
}

export function PhotoBoard({ photo, board }: { photo: Photo; board: BoardProps }) {
  const { seen } = photo;
  return (
    <Frame photo={photo} isWhole={false}>
      {seen?.centres.map(([x, y], cell) => (
        <div
          key={cell}
          class={["spot", seen.doubtful.includes(cell) && "doubtful", seen.board.hasHexagons && "disc"]
            .filter(Boolean)
            .join(" ")}
          style={{ "--x": x, "--y": y }}
        >
          <Light {...board} cell={cell} remark={seen.doubtful.includes(cell) ? t.photo.doubtful : undefined} />
        </div>
      ))}
    </Frame>
  );
}

/** One cell of the picture, cut out. */
function Thumbnail({ photo, cell }: { photo: Photo; cell: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const centre = photo.seen?.centres[cell];
    const side = photo.seen?.pitch ?? 0;
    if (centre)
      canvas.current
        ?.getContext("2d")
        ?.drawImage(
          photo.canvas,
          centre[0] - side / 2,
          centre[1] - side / 2,
          side,
          side,
          0,
          0,
          THUMBNAIL_SIDE,
          THUMBNAIL_SIDE,
        );
  });
  return <canvas class="thumbnail" ref={canvas} width={THUMBNAIL_SIDE} height={THUMBNAIL_SIDE} />;
}

/** A state's colour, or a cell that shows its symbol. */
function Swatch({ photo, read }: { photo: Photo; read: number }) {
  const cell = photo.seen?.board.cells.indexOf(read) ?? -1;
  return photo.seen?.areSymbols && cell >= 0 ? (
    <Thumbnail photo={photo} cell={cell} />
  ) : (
    <i style={{ background: photo.seen?.colours[read] }} />
  );
}

/** How every cell looks once the presses are made, which a player can check at a glance. */
export function Ending({ photo, colours, end }: { photo: Photo; colours: number[]; end?: number | null }) {
  if (end === undefined || end === null) return null;
  const read = colours.indexOf(end);
  const name = photo.seen?.colourNames[read];
  return (
    <p class="legend ending">
      <span>
        {name ? t.photo.endsAs : t.photo.endsOtherwise} {name && <Swatch photo={photo} read={read} />}{" "}
        {name && !photo.seen?.areSymbols && say(name)}
      </span>
    </p>
  );
}

/** A reading that is in doubt gets a question in place of a verdict. */
export function IsThisYours({ store }: { store: Store }) {
  return (
    <div class="verdict alike" role="group" aria-label={t.photo.isThisYours}>
      <p class="note" role="status">
        <strong>{t.photo.isThisYours}</strong>
      </p>
      <div class="under">
        <button class="primary" data-leads onClick={store.confirmPicture}>
          {t.photo.itIs}
        </button>
        <button onClick={() => store.setPlacing(true)}>{t.photo.itIsNot}</button>
      </div>
    </div>
  );
}

/** Which colour or symbol is which state. `colours` has the state of each. Two neighbours can be swapped or merged. */
export function Legend({ view, act, store, photo, colours }: LightsProps & { photo: Photo; colours: number[] }) {
  const { states, labels } = view;
  const name = (state: number) =>
    states > 2 || labels[0] !== "0" ? t.lights.stateIs(labels[state] ?? "") : t.lights.state(state);
  const between = (low: number) => (
    <>
      <IconButton
        icon="swap"
        class=""
        label={t.photo.swap(name(low), name(low + 1))}
        onClick={() => void act({ type: "swap", value: low })}
      />
      {new Set(colours).size > 2 && colours.includes(low) && colours.includes(low + 1) && (
        <IconButton
          icon="merge"
          class=""
          label={t.photo.merge(name(low), name(low + 1))}
          onClick={() => store.correctPicture((before) => merged(before, low))}
        />
      )}
    </>
  );
  return (
    <div class="legend">
      {Array.from({ length: Math.min(states, MOST_IN_LEGEND) }, (_, state) => (
        <>
          {state > 0 && between(state - 1)}
          <span>
            {colours.map((own, read) => own === state && <Swatch key={read} photo={photo} read={read} />)} {name(state)}
          </span>
        </>
      ))}
      {view.cells.includes(null) && !view.hidesHoles && (
        <button onClick={() => store.correctPicture(withoutHoles)}>{t.photo.noHoles}</button>
      )}
      {new Set(colours).size > 2 && <p class="tip">{t.photo.mergeTip}</p>}
    </div>
  );
}

/** Cells that all look alike may be all lit, all off, or misread. So they get a question in place of a verdict. */
export function AllAlike({ act, store }: LightsProps) {
  return (
    <div class="verdict alike" role="group" aria-label={t.photo.alike}>
      <p class="note" role="status">
        {t.photo.alike}
      </p>
      <div class="under">
        <button onClick={() => void act({ type: "swap", value: 0 })}>{t.photo.allLit}</button>
        <button onClick={() => void act({ type: "fill", value: false })}>{t.photo.allOff}</button>
        <button onClick={() => store.setPlacing(true)}>{t.photo.notAlike}</button>
      </div>
    </div>
  );
}
