// The bar that stays at the top, with the way home and Undo, and the tabs of the three puzzles.

import { useState } from "preact/hooks";
import { HOME, PUZZLES } from "./address";
import { Icon, IconButton } from "./controls";
import type { Store } from "./store";
import { language, switchLanguage, t } from "./text";

const TOAST_MILLISECONDS = 2500;

export function Header({ store }: { store: Store }) {
  const current = store.isHome ? HOME : store.puzzle;
  const speakOther = () => {
    switchLanguage();
    store.onChange();
  };
  return (
    <>
      <header>
        <a class="brand" href={`#${HOME}`} title={t.home.back}>
          <Icon name="ring" /> <span lang="en">alloff</span>
        </a>
        <div class="tools">
          {!store.isHome && (
            <>
              <IconButton icon="undo" label={t.undo} disabled={!store.canTravel(-1)} onClick={() => store.travel(-1)} />
              <IconButton icon="redo" label={t.redo} disabled={!store.canTravel(1)} onClick={() => store.travel(1)} />
              <Share />
            </>
          )}
          <button class="quiet" lang={language === "en" ? "zh-Hans" : "en"} onClick={speakOther}>
            {language === "en" ? "中文" : "English"}
          </button>
        </div>
      </header>
      {!store.isHome && (
        <nav aria-label={t.navigation}>
          <a href={`#${HOME}`} aria-label={t.home.back} title={t.home.back}>
            <Icon name="home" />
          </a>
          {PUZZLES.map((name) => (
            <a key={name} href={`#${name}`} aria-current={name === current ? "page" : undefined}>
              {t.puzzles[name]}
            </a>
          ))}
        </nav>
      )}
    </>
  );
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
    setTimeout(() => setCopied(null), TOAST_MILLISECONDS);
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
