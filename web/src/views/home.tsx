// The first screen: what the page can do, a search for a game, and the recent puzzles.

import { useState } from "preact/hooks";
import { BLANKS } from "../address";
import { GAMES, type Phrase } from "../protocol";
import type { Settings } from "../settings";
import type { Store } from "../store";
import { everywhere, say, t } from "../text";
import { PasteBox } from "./paste";
import { ChoosePicture } from "./photo";
import { Recent } from "./recent";
import { Sketch, type SketchName, sketchOfGame } from "./sketch";

interface Choice {
  title: Phrase;
  detail?: Phrase;
  sketch: SketchName;
  link: string;
  settings?: Partial<Settings>;
}

function kind(name: keyof typeof t.home.kinds, link: string, settings?: Partial<Settings>): Choice {
  return {
    title: everywhere((text) => text.home.kinds[name].title),
    detail: everywhere((text) => text.home.kinds[name].detail),
    sketch: name,
    link,
    settings,
  };
}

const KINDS = [
  kind("grid", BLANKS.grid),
  kind("sliders", BLANKS.sliders),
  kind("dials", BLANKS.dials),
  kind("rings", "rings", { rings: "match" }),
  kind("nim", "nim"),
];

const KNOWN_GAMES = GAMES.map(({ name, title }): Choice => {
  return { title, sketch: sketchOfGame(name), link: `lights?game=${name}` };
});

/** Whether each word of a search is in one of some texts, whatever its case, its width and its punctuation. */
function finds(search: string, texts: string[]): boolean {
  const plain = (text: string) => text.normalize("NFKC").toLowerCase();
  const letters = (text: string) => text.replace(/[^\p{L}\p{N}]/gu, "");
  const searched = letters(plain(texts.join("")));
  const words = plain(search).split(/\s+/).map(letters);
  return words.every((word) => searched.includes(word));
}

function TileFace({ sketch, title, detail }: { sketch: SketchName; title: string; detail?: string }) {
  return (
    <>
      <Sketch name={sketch} />
      <b>{title}</b> {detail && <span>{detail}</span>}
    </>
  );
}

export function Home({ store }: { store: Store }) {
  const [search, setSearch] = useState("");
  const isFound = ({ title, detail, link }: Choice) =>
    finds(search, [title.en, title.zh, detail?.en ?? "", detail?.zh ?? "", link.split("game=")[1] ?? ""]);
  const games = KNOWN_GAMES.filter(isFound).sort((one, other) =>
    say(one.title).localeCompare(say(other.title), document.documentElement.lang),
  );
  const found = KINDS.filter(isFound);
  // A game that is not known is one of the kinds.
  const isUnknown = games.length + found.length === 0;
  const begin = async ({ link, settings }: Choice) => {
    await store.begin(link, { hasMoreRules: false, ...settings });
    // What was tapped is gone, so the new heading takes the keyboard's focus.
    document.querySelector<HTMLElement>(".stage h2")?.focus({ preventScroll: true });
  };
  const tile = (choice: Choice) => (
    <button key={choice.link} class="tile" data-leads onClick={() => void begin(choice)}>
      <TileFace sketch={choice.sketch} title={say(choice.title)} detail={choice.detail && say(choice.detail)} />
    </button>
  );
  return (
    <section class="stage home">
      <h2>{t.home.question}</h2>
      <input
        type="search"
        aria-label={t.home.search}
        placeholder={t.home.search}
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <Recent store={store} isFound={(texts) => finds(search, texts)} />
      <p class="about" role="status">
        {isUnknown && t.home.notFound}
      </p>
      <div class="tiles">
        {(search === "" || isUnknown) && (
          <ChoosePicture store={store} class="tile">
            <TileFace sketch="picture" {...t.home.picture} />
          </ChoosePicture>
        )}
        {(isUnknown ? KINDS : found).map(tile)}
      </div>
      {games.length > 0 && <h3>{t.home.games}</h3>}
      <div class="tiles games">{games.map(tile)}</div>
      <PasteBox store={store} />
    </section>
  );
}
