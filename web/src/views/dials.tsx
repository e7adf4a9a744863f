// Dials, statues and sliders: how they stand, what each button moves, and the answer.

import { useState } from "preact/hooks";
import { Field, Row, Select, Stepper, Switch, options } from "../controls";
import { gameNamed, titleOf } from "../summary";
import { say, t } from "../text";
import { Coach } from "./coach";
import { type DialsProps, areLightsButtons, isLearning, kindOf, lightName } from "./dials-props";
import { Heading, MoreRules } from "./frame";
import { Lesson } from "./lesson";
import { newSeed } from "./lights-setup";
import { Notes } from "./lights-status";
import { LinkTable } from "./link-table";
import { NoRoute, Route } from "./route";
import { Setters } from "./setters";
import { TryAgain } from "./try-again";

const MOST_LIGHTS = 24;
const MOST_BUTTONS = 48;

export function Dials(props: DialsProps) {
  const { view, store } = props;
  const { search } = store;
  const move = store.spot?.move ?? null;
  const route = search.found?.route;
  if (move === null) return <Copying {...props} />;
  if (view.solved) return <Route {...props} route={[]} move={0} />;
  if (view.trial) return <Coach {...props} trial={view.trial} move={move} />;
  if (route) return <Route {...props} route={route} move={Math.min(move, route.length)} />;
  // The moves are on their way, and nothing must flash before them.
  if (search.isRunning && !search.isSlow) return <section class="stage route" />;
  return <NoRoute {...props} />;
}

function Copying(props: DialsProps) {
  const { view, act, store } = props;
  const game = gameNamed(view.game);
  const words = t.dials[kindOf(view)];
  const countLabel = view.noun ? say(view.noun) : words.count;
  // Unknown dials need their states and goal before anything can be copied, and often have buttons apart.
  const needsStates = !game;
  const needsButtons = !view.hasFixedLinks && !areLightsButtons(view);
  const hasTable = !view.hasFixedLinks && !isLearning(view);
  const practise = () => void act({ type: "shuffle", value: newSeed() }, { isAnother: true });
  const buttonCount = (
    <Stepper
      label={t.lights.buttons}
      value={view.buttons.length}
      least={1}
      most={MOST_BUTTONS}
      onChange={(value) => act({ type: "buttons", value })}
    />
  );
  return (
    <>
      <section class="stage dials">
        <Heading title={say(titleOf({ puzzle: "dials", ...view }))} store={store} />
        <div class="rows">
          {!game?.hasFixedSize && (
            <Stepper
              label={countLabel}
              value={view.lights.length}
              least={1}
              most={MOST_LIGHTS}
              onChange={(value) => act({ type: "lights", value })}
            />
          )}
          {needsButtons && buttonCount}
          {needsStates && <StatesAndGoal {...props} />}
          {game?.takesScramble && <Scramble {...props} />}
        </div>
        {hasTable && !view.hasBegun && <Links {...props} />}
        {/* Trying the buttons moves the lights, so those are copied last. */}
        <h3>{words.copy}</h3>
        <Setters
          view={view}
          states={view.lights}
          isMirrored={store.settings.isMirrored}
          onSet={(light, state) => act({ type: "set", value: { light, state } })}
        />
        {isLearning(view) ? <Learning {...props} /> : <Answer {...props} />}
        {view.hasBegun && <TryAgain {...props} isOpen />}
        {hasTable && view.hasBegun && (
          <details class="again">
            <summary>{t.dials.seeLinks}</summary>
            <Links {...props} />
          </details>
        )}
        {game && <p class="about">{say(game.about)}</p>}
        {!isLearning(view) && <Lesson store={store} onPractise={practise} />}
      </section>
      <aside>
        <MoreRules store={store}>
          {!needsStates && <StatesAndGoal {...props} />}
          {!view.hasFixedLinks && !view.hasOwnButtons && !needsButtons && buttonCount}
          <Switch
            label={t.dials.bothWays}
            value={view.bothWays}
            onChange={(value) => void act({ type: "both-ways", value })}
          />
          <Select
            label={t.dials.endsLabel}
            value={view.ends}
            options={options(t.dials.ends)}
            onChange={(value) => void act({ type: "ends", value })}
          />
          <Select
            label={t.dials.fewestLabel}
            value={view.fewest}
            options={options(t.dials.fewest)}
            onChange={(value) => void act({ type: "fewest", value })}
          />
        </MoreRules>
      </aside>
    </>
  );
}

/** The links as a table and in words, for a player who has them. */
function Links(props: DialsProps) {
  const { view, act } = props;
  const [chosenSteps, setSteps] = useState(1);
  const mostSteps = view.labels.length - 1;
  const steps = Math.min(chosenSteps, mostSteps);
  return (
    <>
      <h3>{t.dials.links}</h3>
      <p class="about">{view.hasOwnButtons ? t.dials.ownLinksTip : t.dials[kindOf(view)].linksTip}</p>
      <LinkTable {...props} steps={steps} />
      <div class="rows">
        {!view.hasOwnButtons && (
          <Stepper label={t.dials.steps} value={steps} least={1} most={mostSteps} onChange={setSteps} />
        )}
        <Row label={t.dials.inWords}>
          <Field
            label={t.dials.inWords}
            value=""
            placeholder={view.hasOwnButtons ? "1: 2- 3+; 2: 4-" : "1: 1 2; 2: 2 3-"}
            isWide
            onCommit={(value) => value && void act({ type: "links", value })}
          />
        </Row>
      </div>
      <button class="quiet" onClick={() => void act({ type: "forget", value: null })}>
        {t.coach.forgetAll}
      </button>
    </>
  );
}

function Scramble({ view, store }: DialsProps) {
  const open = (text: string) => store.openText({ text, answers: [["preset", view.game]], level: null });
  return (
    <Row label={t.dials.scramble}>
      <Field
        label={t.dials.scramble}
        value=""
        placeholder="UR2+ DL3- y2 U4+"
        isWide
        onCommit={(text) => text && void open(text)}
      />
    </Row>
  );
}

function StatesAndGoal({ view, act }: DialsProps) {
  const [wantsEach, setWantsEach] = useState(false);
  const hasEach = wantsEach || view.goal === "each";
  const named = (name: (label: string) => string) =>
    view.labels.map((label, state): [string, string] => [String(state), name(label)]);
  const setGoal = (goal: string) => {
    setWantsEach(goal === "each");
    if (goal !== "each") void act({ type: "goal", value: goal === "same" ? null : Number(goal) });
  };
  const ownGoal = (goal: number | null, light: number) => (
    <Select
      key={light}
      label={t.dials.goalOf(lightName(view, light))}
      value={String(goal ?? "any")}
      options={[...named(String), ["any", t.dials.anyState]]}
      onChange={(goal) => void act({ type: "own-goal", value: { light, state: goal === "any" ? null : Number(goal) } })}
    />
  );
  return (
    <>
      <Row label={t.dials.states}>
        <Field label={t.dials.states} value={view.states} onCommit={(value) => void act({ type: "states", value })} />
      </Row>
      <Select
        label={t.goal}
        value={hasEach ? "each" : view.goal}
        options={[...named(t.dials.allAt), ["same", t.lights.goals.same], ["each", t.dials.eachItsOwn]]}
        onChange={setGoal}
      />
      {hasEach && view.goals.map(ownGoal)}
    </>
  );
}

/** The ways on, while some links are not known. */
function Learning({ view, act, store }: DialsProps) {
  return (
    <>
      <p class="tip">{view.solved ? t.coach.copyFirst : t.coach.offer}</p>
      <button class="primary" data-leads aria-disabled={view.solved} onClick={() => view.solved || store.goToMove(0)}>
        {view.hasBegun ? t.coach.goOn : t.coach.begin}
      </button>
      <button class="quiet" data-leads onClick={() => void act({ type: "know-links" })}>
        {t.coach.known}
      </button>
    </>
  );
}

/** No verdict is given until the person says that they are done copying. */
function Answer({ view, store }: DialsProps) {
  const left = store.trail.moveLeft();
  return (
    <>
      <Notes store={store} />
      <p class="tip">{view.solved ? t.coach.copyFirst : t.dials.whenDone}</p>
      <div class="under">
        <button
          class={left ? undefined : "primary"}
          data-leads
          aria-disabled={view.solved}
          onClick={() => view.solved || store.goToMove(0)}
        >
          {t.dials.follow}
        </button>
        {left ? (
          <button class="primary" data-leads onClick={() => store.goToMove(left)}>
            {t.dials.goOnFrom(left + 1)}
          </button>
        ) : null}
      </div>
    </>
  );
}
