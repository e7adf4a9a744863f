import { en } from "./en";
import { zh } from "./zh";

/** The first of the browser's languages that the page speaks. */
export let language: "en" | "zh-Hans" = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag))?.startsWith("zh") ? "zh-Hans" : "en";
export let t = language === "en" ? en : zh;

export function switchLanguage(): void {
  [language, t] = language === "en" ? ["zh-Hans", zh] : ["en", en];
}
