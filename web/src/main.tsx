import { render } from "preact";
import { App } from "./app";
import { ignoreDoubleTaps } from "./double-tap";
import { listenForPastes } from "./pasting";
import { keepSteady } from "./steady";
import { Store } from "./store";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/rings.css";
import "./styles/lights.css";
import "./styles/home.css";
import "./styles/dials.css";
import "./styles/route.css";
import "./styles/photo.css";
import "./styles/nim.css";
import "./styles/lesson.css";
import "./styles/tilings.css";
import "./styles/cube.css";

const store = new Store();
const root = document.getElementById("app") ?? document.body;
store.onChange = () => render(<App store={store} />, root);

keepSteady(root);
ignoreDoubleTaps(root);
listenForPastes({
  onPicture: (file) => void store.openPicture(file),
  onText: (text) => void store.openText({ text, answers: [], level: null }),
});

// Unlike `hashchange`, this also tells of a step between two entries with the same address.
addEventListener("popstate", () => store.followAddress());
for (const kind of ["pagehide", "visibilitychange"]) addEventListener(kind, () => store.whereabouts.keepForReload());
// On some phones a tap on a button leaves the focus in a text box, whose text would then be lost.
addEventListener("pointerdown", ({ target }) => {
  const focused = document.activeElement;
  if (focused instanceof HTMLInputElement && focused !== target && !focused.form) focused.blur();
});
addEventListener("keydown", (event) => {
  const isTyping =
    event.target instanceof Element && event.target.matches("textarea, input[type=text], input[type=search]");
  const key = event.key.toLowerCase();
  if (isTyping || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  store.travel(key === "y" || event.shiftKey ? 1 : -1);
});
store.followAddress();
