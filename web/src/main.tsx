import { render } from "preact";
import { App } from "./app";
import { Store } from "./store";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/rings.css";
import "./styles/lights.css";
import "./styles/nim.css";

const store = new Store();
const root = document.getElementById("app") ?? document.body;
store.onChange = () => render(<App store={store} />, root);

addEventListener("hashchange", () => store.followAddress());
addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof Element && event.target.matches("textarea, input[type=text], input[type=number]");
  const key = event.key.toLowerCase();
  if (isTyping || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  store.travel(key === "y" || event.shiftKey ? 1 : -1);
});
store.followAddress();
