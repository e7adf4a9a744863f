import { useEffect, useState } from "preact/hooks";
import { Complain, Icon, IconButton, type ViewProps, Words } from "./controls";
import { Footer } from "./footer";
import type { Action, Position } from "./protocol";
import { PUZZLES, type Store } from "./store";
import { language, say, switchLanguage, t } from "./text";
import { Dials } from "./views/dials";
import { Lights } from "./views/lights";
import { Nim } from "./views/nim";
import { Ways } from "./views/paste";
import { Placing } from "./views/placing";
import { Question } from "./views/question";
import { Rings } from "./views/rings";

export function App({ store }: { store: Store }) {
  const { position, problem } = store;
  const { puzzle } = store;
  useEffect(() => {
    document.documentElement.lang = language;
    document.title = `${t.puzzles[puzzle]} · alloff`;
  });
  return (
    <>
      <header>
        <span class="brand" lang="en">
          <Icon name="ring" /> alloff
        </span>
        <nav aria-label={t.navigation}>
          {PUZZLES.map((name) => (
            <a key={name} href={`#${name}`} aria-current={name === puzzle ? "page" : undefined}>
              {t.puzzles[name]}
            </a>
          ))}
        </nav>
        <div class="tools">
          <IconButton icon="undo" label={t.undo} disabled={!store.canTravel(-1)} onClick={() => store.travel(-1)} />
          <IconButton icon="redo" label={t.redo} disabled={!store.canTravel(1)} onClick={() => store.travel(1)} />
          <Share />
          <button
            class="quiet"
            lang={language === "en" ? "zh-Hans" : "en"}
            onClick={() => {
              switchLanguage();
              store.onChange();
            }}
          >
            {language === "en" ? "中文" : "English"}
          </button>
        </div>
      </header>
      <main class={puzzle}>
        <h1 class="unseen">{t.puzzles[puzzle]}</h1>
        <Complain.Provider value={store.complain}>
          {position && <View position={position} store={store} />}
        </Complain.Provider>
      </main>
      <Footer />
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
  if (store.puzzle === "lights" && store.settings.asking) return <Question store={store} />;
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

function Share() {
  const [copied, setCopied] = useState<boolean | null>(null);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(location.href);
      setCopied(true);
    } catch {
      setCopied(false);
    }
    setTimeout(() => setCopied(null), 2500);
  };
  return (
    <>
      <IconButton icon="link" label={t.copyLink} onClick={() => void copy()} />
      <span class="toast" role="status">
        {copied !== null && (copied ? t.copied : t.notCopied)}
      </span>
    </>
  );
}
