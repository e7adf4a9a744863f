// The board of a grid, on the person's picture if it came from one.

import { useMemo } from "preact/hooks";
import { Words } from "../controls";
import type { Store } from "../store";
import { say, t } from "../text";
import { Board, type BoardProps } from "./board";
import type { LightsProps } from "./lights-props";
import { Legend, PhotoBoard } from "./photo";

export function ShownBoard({ store: { photo, reading }, board }: { store: Store; board: BoardProps }) {
  // A large board is drawn again only when something on it changes.
  const drawn = useMemo(() => <Board {...board} />, [board]);
  return <div class="shown">{photo && reading ? <PhotoBoard photo={photo} board={board} /> : drawn}</div>;
}

/** What to check in the reading of a picture, and the ways to put it right. */
export function PictureControls(props: LightsProps) {
  const { store } = props;
  const { photo, reading } = store;
  if (!photo || !reading) return null;
  const { seen, corrections } = reading;
  const notes = seen.colours.length > 1 ? seen.notes : [];
  return (
    <>
      {notes.map((note, i) => (
        <p key={i} class="note" role="status">
          <Words text={say(note)} />
        </p>
      ))}
      <Legend {...props} photo={photo} colours={corrections.colours} />
      <div class="under">
        {!seen.board.hasHexagons && <button onClick={() => store.setPlacing(true)}>{t.photo.place}</button>}
        <button class="quiet" onClick={store.closePicture}>
          {t.photo.close}
        </button>
      </div>
    </>
  );
}
