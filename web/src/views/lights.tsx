// A grid: first it is copied, and then it is played. A tap edits only in the first, and marks are shown only in the second.

import { titleOf } from "../summary";
import { say, t } from "../text";
import { Heading } from "./frame";
import { Lesson } from "./lesson";
import { LessonBoard } from "./lesson-board";
import { Editing } from "./lights-edit";
import { Playing } from "./lights-play";
import type { LightsProps } from "./lights-props";
import { LightsSetup, makeNewPuzzle } from "./lights-setup";

export function Lights(props: LightsProps) {
  const { view, store } = props;
  const { lesson, photo, reading, settings } = store;
  const isAllAlike = reading?.seen.colours.length === 1 && !photo?.isAlikeAnswered;
  const isDoubted = Boolean(reading?.seen.isDoubted && !photo?.isConfirmed);
  const question = isAllAlike ? "alike" : isDoubted ? "doubted" : null;
  const isEditing = settings.lights === "edit" || question !== null;
  // A puzzle with as many presses as the lesson's is sure to exist.
  const practise = () => makeNewPuzzle(props, store.search.found?.presses?.total, lesson?.aid ?? undefined);
  return (
    <>
      <section class="stage">
        <Heading
          title={reading && !view.game ? t.photo.yours : say(titleOf({ puzzle: "lights", ...view }))}
          store={store}
        />
        {!lesson && (isEditing ? <Editing {...props} question={question} /> : <Playing {...props} />)}
        {(lesson ?? !isEditing) && (
          <Lesson store={store} onPractise={practise}>
            {lesson && <LessonBoard view={view} lesson={lesson} store={store} />}
          </Lesson>
        )}
      </section>
      <LightsSetup {...props} hasSize={!reading} />
    </>
  );
}
