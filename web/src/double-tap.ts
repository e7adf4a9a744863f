// A button with `data-leads` brings on the next screen or the next move. The second tap of a double tap must not land there.

const DOUBLE_TAP_MILLISECONDS = 350;

export function ignoreDoubleTaps(root: HTMLElement): void {
  root.addEventListener("click", ({ target, detail }) => {
    const isByKey = detail === 0;
    if (isByKey || !(target instanceof Element) || !target.closest("[data-leads]")) return;
    root.classList.add("settling");
    setTimeout(() => root.classList.remove("settling"), DOUBLE_TAP_MILLISECONDS);
  });
}
