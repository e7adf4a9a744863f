// Keeps what was last tapped under the finger: when something above it grows or shrinks, the page scrolls by as much.

/** `top` is its place in the window, when the page had scrolled by `scrolled`. */
let anchor: { element: Element; top: number; scrolled: number } | null = null;

function hold(element: Element | null | undefined): void {
  anchor = element ? { element, top: element.getBoundingClientRect().top, scrolled: scrollY } : null;
}

/** How far the person has scrolled since `scrolled`. The event that tells of it comes only with the next frame. */
function scrolledSince(scrolled: number): number {
  const end = document.documentElement.scrollHeight - innerHeight;
  const isPulledBack = end < scrolled;
  return isPulledBack ? 0 : scrollY - scrolled;
}

/** Scrolls an element into view, and lets go of what was tapped. */
export function reveal(element: Element | null): void {
  anchor = null;
  element?.scrollIntoView({ block: "nearest" });
}

/** Each screen holds its next move at its top. */
export function toTop(): void {
  anchor = null;
  scrollTo(0, 0);
}

/** Scrolls a frame, and not the page, until an element within it is in view. */
export function revealWithin(frame: Element, element: Element | null): void {
  if (!element) return;
  const outer = frame.getBoundingClientRect();
  const inner = element.getBoundingClientRect();
  const toCentre = (low: "left" | "top", high: "right" | "bottom") =>
    inner[low] < outer[low] + inner.width || inner[high] > outer[high]
      ? (inner[low] + inner[high] - outer[low] - outer[high]) / 2
      : 0;
  frame.scrollBy(toCentre("left", "right"), toCentre("top", "bottom"));
}

/** A handle on a picture is meant to move, so there the picture is what stays. */
function anchorOf(target: Element): Element | null {
  return target.closest(".photo") ?? target.closest("main :is(button, input, select, summary, label)");
}

export function keepSteady(root: Element): void {
  for (const kind of ["pointerdown", "focusin"]) {
    root.addEventListener(kind, ({ target }) => hold(anchorOf(target as Element)), true);
  }
  addEventListener("scroll", () => hold(anchor?.element), true);
  new MutationObserver(() => {
    if (!anchor?.element.isConnected || anchor.top + anchor.element.clientHeight < 0 || anchor.top > innerHeight)
      return;
    const shift = anchor.element.getBoundingClientRect().top - anchor.top + scrolledSince(anchor.scrolled);
    if (Math.abs(shift) >= 1) scrollBy(0, Math.round(shift));
    hold(anchor.element);
  }).observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
}
