// The puzzles that this device keeps. Each can be opened, named and removed.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Field, IconButton } from "../controls";
import type { Place } from "../places";
import type { Store } from "../store";
import { language, say, t } from "../text";

/** More than these are shown only when asked for. */
const FIRST_SHOWN = 3;

export function Recent({ store, isFound }: { store: Store; isFound: (texts: string[]) => boolean }) {
  const [showsAll, setShowsAll] = useState(false);
  /** They keep their rows while this screen is open, so that a slip of the finger can be taken back. */
  const [removed, setRemoved] = useState<Record<string, Place>>({});
  const all = Object.entries({ ...removed, ...Object.fromEntries(store.places.all()) });
  const places = all
    .filter(([, { name, progress }]) => isFound([name, progress.title.en, progress.title.zh]))
    .sort(([, one], [, other]) => other.time - one.time);
  const put = (key: string, place: Place | null) => {
    const stored = store.places.get(key);
    if (stored && !place) setRemoved({ ...removed, [key]: stored });
    store.places.put(key, place);
    store.onChange();
  };
  const row = ([key, place]: [string, Place]) =>
    store.places.get(key) ? (
      <Row key={key} place={place} onOpen={() => void store.openPlace(key, place)} onChange={(to) => put(key, to)} />
    ) : (
      <li key={key} class="removed">
        <span>{t.recent.removed(place.name || say(place.progress.title))}</span>
        <button onClick={() => put(key, place)}>{t.recent.bringBack}</button>
      </li>
    );
  return (
    <>
      {store.places.isRefused && <p class="note">{t.recent.refused}</p>}
      {places.length > 0 && (
        <div class="recent">
          <h3>{t.recent.title}</h3>
          <ul>{places.slice(0, showsAll ? undefined : FIRST_SHOWN).map(row)}</ul>
          {!showsAll && places.length > FIRST_SHOWN && (
            <button class="quiet" onClick={() => setShowsAll(true)}>
              {t.recent.showAll(places.length)}
            </button>
          )}
        </div>
      )}
    </>
  );
}

function Row({ place, onOpen, onChange }: { place: Place; onOpen: () => void; onChange: (to: Place | null) => void }) {
  const [isNaming, setNaming] = useState(false);
  const row = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => row.current?.querySelector("input")?.focus(), [isNaming]);
  const { title, summary, isWon } = place.progress;
  const name = place.name || say(title);
  const when = new Date(place.time).toLocaleString(language, { month: "short", day: "numeric" });
  const rename = (name: string) => {
    setNaming(false);
    onChange({ ...place, name });
  };
  return (
    <li ref={row}>
      {isNaming ? (
        <Field label={t.recent.name} placeholder={say(title)} value={place.name} isWide onCommit={rename} />
      ) : (
        <button class="open" data-leads onClick={onOpen}>
          <b>{name}</b> <span>{[isWon && `★ ${t.recent.solved}`, say(summary), when].filter(Boolean).join(" · ")}</span>
        </button>
      )}
      <IconButton icon="pencil" label={t.recent.rename(name)} onClick={() => setNaming(!isNaming)} />
      <IconButton icon="close" label={t.recent.remove(name)} onClick={() => onChange(null)} />
    </li>
  );
}
