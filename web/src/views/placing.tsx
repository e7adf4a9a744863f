// Placing the grid on a picture: four handles, the size, and a zoom for a small board in a large photo.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton, Stepper, Words } from "../controls";
import type { Corners, Photo } from "../photo";
import type { Store } from "../store";
import { say, t } from "../text";
import { ChoosePicture, Frame } from "./photo";

const MOST_SIDE = 50;
/** How many times as wide as its window the picture is. */
const ZOOMS = [1, 2, 4, 8];
/** Corners that are fetched stand this share of the window in from its sides. */
const FETCHED_INSET = 0.2;

/** No verdict is shown until the person is done, so nothing moves under their finger. */
export function Placing({ photo, store }: { photo: Photo; store: Store }) {
  const [zoom, setZoom] = useState(0);
  const viewport = useRef<HTMLDivElement>(null);
  /** What is in the middle of the window, as shares of the picture's width and height. */
  const middle = useRef<[number, number]>([0.5, 0.5]);
  useLayoutEffect(() => {
    const box = viewport.current;
    box?.scrollTo(
      middle.current[0] * box.scrollWidth - box.clientWidth / 2,
      middle.current[1] * box.scrollHeight - box.clientHeight / 2,
    );
  }, [zoom]);

  const zoomTo = (next: number) => {
    const box = viewport.current;
    const mean = (axis: 0 | 1) => photo.corners.reduce((sum, corner) => sum + corner[axis], 0) / 4;
    if (zoom === 0) middle.current = [mean(0) / photo.canvas.width, mean(1) / photo.canvas.height];
    else if (box)
      middle.current = [
        (box.scrollLeft + box.clientWidth / 2) / box.scrollWidth,
        (box.scrollTop + box.clientHeight / 2) / box.scrollHeight,
      ];
    setZoom(next);
  };
  const fetchCorners = () => {
    const box = viewport.current?.getBoundingClientRect();
    if (!box) return;
    const corner = (across: number, down: number) =>
      pixelAt(photo, box.left + across * box.width, box.top + down * box.height);
    const near = FETCHED_INSET;
    const far = 1 - FETCHED_INSET;
    void store.placeGrid({ corners: [corner(near, near), corner(far, near), corner(far, far), corner(near, far)] });
  };
  const isRead = photo.seen !== null && photo.fault === null;
  return (
    <section class="stage placing">
      <div class="photo-window" ref={viewport} style={{ "--zoom": ZOOMS[zoom] }}>
        <Frame photo={photo} isWhole>
          {isRead && <Dots photo={photo} />}
          <Handles photo={photo} store={store} />
        </Frame>
      </div>
      <div class="under">
        <IconButton icon="minus" label={t.lights.zoomOut} disabled={zoom === 0} onClick={() => zoomTo(zoom - 1)} />
        <span aria-hidden="true">{t.lights.zoom}</span>
        <IconButton
          icon="plus"
          label={t.lights.zoomIn}
          disabled={zoom === ZOOMS.length - 1}
          onClick={() => zoomTo(zoom + 1)}
        />
        {zoom > 0 && <button onClick={fetchCorners}>{t.photo.fetchCorners}</button>}
      </div>
      {photo.fault ? (
        <p class="note" role="alert">
          <Words text={say(photo.fault)} />
        </p>
      ) : (
        <p class="tip">{t.photo.placeTip}</p>
      )}
      <GridSize photo={photo} store={store} />
      <div class="under">
        <button class="primary" data-leads aria-disabled={!isRead} onClick={() => isRead && store.setPlacing(false)}>
          {t.photo.done}
        </button>
        <ChoosePicture store={store}>{t.photo.choose}</ChoosePicture>
        <button class="quiet" onClick={store.closePicture}>
          {t.photo.close}
        </button>
      </div>
    </section>
  );
}

/** The point of the picture that is nearest to one on the screen. */
function pixelAt({ canvas }: Photo, x: number, y: number): Corners[0] {
  const box = canvas.getBoundingClientRect();
  const within = (share: number) => Math.min(1, Math.max(0, share));
  return [within((x - box.left) / box.width) * canvas.width, within((y - box.top) / box.height) * canvas.height];
}

/** Where each cell is read, so that the person can see whether the grid fits. */
function Dots({ photo: { seen } }: { photo: Photo }) {
  return (
    <>
      {seen?.centres.map(([x, y], cell) => (
        <span key={cell} class="dot" style={{ "--x": x, "--y": y }} />
      ))}
    </>
  );
}

function Handles({ photo, store }: { photo: Photo; store: Store }) {
  const [dragged, setDragged] = useState<Corners | null>(null);
  const { width, height } = photo.canvas;
  const corners = dragged ?? photo.corners;
  const moved = (which: number, x: number, y: number) =>
    corners.map((corner, i) =>
      i === which ? [Math.min(width, Math.max(0, x)), Math.min(height, Math.max(0, y))] : corner,
    ) as Corners;
  const drag = (which: number, event: PointerEvent & { currentTarget: HTMLElement }) => {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    setDragged(moved(which, ...pixelAt(photo, event.clientX, event.clientY)));
  };
  const drop = () => {
    if (dragged) void store.placeGrid({ corners: dragged });
    setDragged(null);
  };
  const nudge = (which: number, [x, y]: Corners[0], event: KeyboardEvent) => {
    const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key] as
      Corners[0] | undefined;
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

function GridSize({ photo, store }: { photo: Photo; store: Store }) {
  return (
    <div class="grid-size">
      <Stepper
        label={t.lights.rows}
        value={photo.size[0]}
        least={2}
        most={MOST_SIDE}
        onChange={(rows) => store.placeGrid({ size: [rows, photo.size[1]] })}
      />
      <Stepper
        label={t.lights.columns}
        value={photo.size[1]}
        least={2}
        most={MOST_SIDE}
        onChange={(columns) => store.placeGrid({ size: [photo.size[0], columns] })}
      />
    </div>
  );
}
