// What is drawn over the cells of a board.

import type { Cells } from "../protocol";
import type { t } from "../text";

export interface Marks {
  kind: keyof typeof t.lights.marks;
  /** For each cell. Zero is no mark. */
  values: Cells;
  /** For steps: those of each cell after its first. */
  later?: number[][];
}
