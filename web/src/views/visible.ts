// Which part of a board shows in its scrolling frame.

import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** Rows or columns, from the first to just before the end. */
export interface Span {
  first: number;
  end: number;
}

export interface Visible {
  rows: Span;
  columns: Span;
}

/** A span ends at a multiple of this, so that a small scroll needs no drawing. */
const BLOCK = 2;
/** This many lines past the frame are drawn too, so that an arrow key has a cell to go to. */
const SPARE = 1;

function spanOf(scrolled: number, shown: number, whole: number, lines: number): Span {
  const first = Math.floor(((scrolled / whole) * lines - SPARE) / BLOCK) * BLOCK;
  const end = Math.ceil((((scrolled + shown) / whole) * lines + SPARE) / BLOCK) * BLOCK;
  return { first: Math.max(0, first), end: Math.min(lines, end) };
}

export function linesOf({ first, end }: Span): number[] {
  return Array.from({ length: end - first }, (_, i) => first + i);
}

/** It is measured again whenever `layout` changes. Until the first measure, nothing is visible. */
export function useVisible(
  frame: RefObject<HTMLElement | null>,
  rows: number,
  columns: number,
  layout: string,
): Visible {
  const [visible, setVisible] = useState<Visible>({ rows: { first: 0, end: 0 }, columns: { first: 0, end: 0 } });
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const measure = () => {
      const now = {
        rows: spanOf(element.scrollTop, element.clientHeight, element.scrollHeight, rows),
        columns: spanOf(element.scrollLeft, element.clientWidth, element.scrollWidth, columns),
      };
      setVisible((before) => (JSON.stringify(before) === JSON.stringify(now) ? before : now));
    };
    measure();
    element.addEventListener("scroll", measure);
    addEventListener("resize", measure);
    return () => {
      element.removeEventListener("scroll", measure);
      removeEventListener("resize", measure);
    };
  }, [frame, rows, columns, layout]);
  const within = ({ first, end }: Span, lines: number) => ({
    first: Math.min(first, lines),
    end: Math.min(end, lines),
  });
  return { rows: within(visible.rows, rows), columns: within(visible.columns, columns) };
}

/** Scrolls a frame until a cell is in its middle, unless the cell already shows. */
export function scrollToCell(frame: HTMLElement, cell: number, rows: number, columns: number): void {
  const toMiddle = (line: number, lines: number, scrolled: number, shown: number, whole: number) => {
    const pitch = whole / lines;
    const distance = (line + 0.5) * pitch - (scrolled + shown / 2);
    // The rulers hide about a cell at the start of each line.
    return Math.abs(distance) > shown / 2 - 2 * pitch ? distance : 0;
  };
  frame.scrollBy(
    toMiddle(cell % columns, columns, frame.scrollLeft, frame.clientWidth, frame.scrollWidth),
    toMiddle(Math.floor(cell / columns), rows, frame.scrollTop, frame.clientHeight, frame.scrollHeight),
  );
}
