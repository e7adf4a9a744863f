import { keep, recall } from "../memory";
import type { Phrase } from "../protocol";
import { en } from "./en";
import { zh } from "./zh";

/** The one that was last chosen, or else the first of the browser's that the page speaks. */
const preferred = [recall("localStorage", "language"), ...navigator.languages]
  .map(String)
  .find((tag) => /^(en|zh)\b/i.test(tag));
export let language: "en" | "zh-Hans" = preferred?.startsWith("zh") ? "zh-Hans" : "en";
export let t = language === "en" ? en : zh;

export function switchLanguage(): void {
  [language, t] = language === "en" ? ["zh-Hans", zh] : ["en", en];
  keep("localStorage", "language", language);
}

/** Words from the shared layer, in the page's language. */
export const say = (phrase: Phrase): string => (language === "en" ? phrase.en : phrase.zh);

/** Words of the page's own, in the form of the shared layer's. */
export const everywhere = (pick: (text: typeof en) => string): Phrase => ({ en: pick(en), zh: pick(zh) });
