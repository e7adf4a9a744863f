import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Complain, IconButton, type ViewProps, Words } from "./controls";
import { Footer } from "./footer";
import { Header } from "./header";
import { type Copy, keepCopy } from "./offline";
import type { Action, Position } from "./protocol";
import { toTop } from "./steady";
import type { Store } from "./store";
import { language, say, t } from "./text";
import { Dials } from "./views/dials";
import { Home } from "./views/home";
import { Lights } from "./views/lights";
import { Nim } from "./views/nim";
import { Ways } from "./views/paste";
import { Placing } from "./views/placing";
import { Rings } from "./views/rings";

export function App({ store }: { store: Store }) {
  const { position, problem, puzzle, isHome } = store;
  const title = isHome ? t.home.title : t.puzzles[puzzle];
  const [copy, setCopy] = useState<Copy>("none");
  useEffect(() => void keepCopy(setCopy), []);
  useEffect(() => {
    document.documentElement.lang = language;
    document.title = `${title} · alloff`;
  });
  // Another puzzle, or another screen of one, begins at its top. Readings that come while a grid is placed move nothing.
  const screen = store.photo?.isPlacing
    ? "placing"
    : [store.spot?.place, store.spot?.move === null, store.settings.lights, store.settings.rings].join();
  useLayoutEffect(toTop, [isHome, puzzle, screen]);
  return (
    <>
      <Header store={store} />
      <main class={isHome ? "first" : puzzle}>
        <h1 class="unseen">{title}</h1>
        <Complain.Provider value={store.complain}>
          {isHome ? <Home store={store} /> : position && <View position={position} store={store} />}
        </Complain.Provider>
      </main>
      <Footer isKept={copy !== "none"} />
      {copy === "newer" && (
        <div class="update" role="status">
          <button class="primary" onClick={() => location.reload()}>
            {t.openNewVersion}
          </button>
          <IconButton icon="close" label={t.dismiss} onClick={() => setCopy("kept")} />
        </div>
      )}
      {problem && problem.of !== "paste" && (
        <div class="problem" role="alert">
          <div>
            <p>
              {problem.of === "link" && <strong>{t.damagedLink} </strong>}
              <Words text={say(problem.fault)} />
            </p>
            <Ways store={store} problem={problem} />
          </div>
          <IconButton icon="close" label={t.dismiss} onClick={() => store.complain(null)} />
        </div>
      )}
    </>
  );
}

function View({ position: { view }, store }: { position: Position; store: Store }) {
  // An action names its puzzle, so that one that comes late cannot land on another.
  const act: ViewProps<unknown, Action>["act"] = (...change) => store.act(view.puzzle, ...change);
  if (store.puzzle === "lights" && store.photo?.isPlacing) return <Placing photo={store.photo} store={store} />;
  switch (view.puzzle) {
    case "rings":
      return <Rings view={view} act={act} store={store} />;
    case "lights":
      return <Lights view={view} act={act} store={store} />;
    case "dials":
      return <Dials view={view} act={act} store={store} />;
    case "nim":
      return <Nim view={view} act={act} store={store} />;
  }
}
