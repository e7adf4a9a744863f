// A lesson that is open, and what is left of one while its learner tries another puzzle.

import type { Action, LessonStep, LessonSteps } from "./protocol";

/** A lesson stays open through these moves, so that it can be played along. Any other action closes it. */
export const PLAYING_ALONG: Action["type"][] = ["move", "move-pair", "step", "back", "jump", "take"];

export type Method = LessonSteps["methods"][number];

/** The worked steps for the position at `link`, of which the one `at` is shown. */
export interface OpenLesson extends LessonSteps {
  link: string;
  method: Method | undefined;
  at: number;
}

/** It is shown only with the puzzle whose `place` it has. */
export interface Teaching {
  place: string;
  lesson?: OpenLesson;
  aid?: LessonStep;
}
