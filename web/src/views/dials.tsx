// Dials, statues and sliders: how they stand, what each button moves, and the answer.

import { useState } from "preact/hooks";
import { Field, Row, Select, Stepper, Switch, Verdict, options } from "../controls";
import { say, t } from "../text";
import { type DialsProps, kindOf } from "./dials-props";
import { Lesson } from "./lesson";
import { Notes, YET_TO_COPY, waitingFor } from "./lights-status";
import { LinkTable } from "./link-table";
import { Chosen, MoreRules, gameNamed } from "./question";
import { Route } from "./route";
import { Setters } from "./setters";

const MOST_LIGHTS = 24;
const MOST_BUTTONS = 48;

export function Dials(props: DialsProps) {
  const { search, settings, position } = props.store;
  const route = search.found?.route;
  const move = settings.following?.link === position?.link ? settings.following?.move : undefined;
  return route && move !== undefined ? (
    <Route {...props} route={route} move={Math.min(move, route.length)} />
  ) : (
    <Copying {...props} />
  );
}

function Copying(props: DialsProps) {
  const { view, act, store } = props;
  const [chosenSteps, setSteps] = useState(1);
  const game = gameNamed(view.game);
  const words = t.dials[kindOf(view)];
  const mostSteps = view.labels.length - 1;
  const steps = Math.min(chosenSteps, mostSteps);
  const isSliders = kindOf(view) === "slider";
  const stepChoice = <Stepper label={t.dials.steps} value={steps} least={1} most={mostSteps} onChange={setSteps} />;
  const lightCount = (
    <Stepper
      label={words.count}
      value={view.lights.length}
      least={1}
      most={MOST_LIGHTS}
      onChange={(value) => act({ type: "lights", value })}
    />
  );
  const buttonCount = (
    <Stepper
      label={t.lights.buttons}
      value={view.buttons.length}
      least={1}
      most={MOST_BUTTONS}
      onChange={(value) => act({ type: "buttons", value })}
    />
  );
  // Unknown dials need their states and goal before anything can be copied, and often have buttons apart.
  const needsStates = !game;
  const needsButtons = !game && !isSliders;
  return (
    <>
      <section class="stage dials">
        <Chosen title={game ? say(game.title) : words.title} store={store} />
        {game && <p class="about">{say(game.about)}</p>}
        <div class="rows">
          {!game?.hasFixedSize && lightCount}
          {needsStates && <StatesAndGoal {...props} />}
        </div>
        {!view.hasFixedLinks && (
          <>
            <h3>{t.dials.links}</h3>
            <p class="about">{words.linksTip}</p>
            <div class="rows">
              {needsButtons && buttonCount}
              {!isSliders && stepChoice}
            </div>
            <LinkTable {...props} steps={steps} />
          </>
        )}
        {/* Trying the buttons moves the lights, so those are copied last. */}
        <h3>{words.copy}</h3>
        <Setters
          view={view}
          states={view.lights}
          onSet={(light, state) => act({ type: "set", value: { light, state } })}
        />
        <Answer {...props} />
        <Lesson store={store} />
      </section>
      <aside>
        <MoreRules store={store}>
          {!needsStates && <StatesAndGoal {...props} />}
          {!view.hasFixedLinks && !needsButtons && buttonCount}
          {!view.hasFixedLinks && isSliders && stepChoice}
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

function StatesAndGoal({ view, act }: DialsProps) {
  const goals = view.labels.map((label, state): [string, string] => [String(state), t.dials.allAt(label)]);
  goals.push(["same", t.lights.goals.same]);
  if (view.goal === "each") goals.push(["each", t.lights.goals.board]);
  const setGoal = (goal: string) =>
    goal !== "each" && void act({ type: "goal", value: goal === "same" ? null : Number(goal) });
  return (
    <>
      <Row label={t.dials.states}>
        <Field label={t.dials.states} value={view.states} onCommit={(value) => void act({ type: "states", value })} />
      </Row>
      <Select label={t.goal} value={view.goal} options={goals} onChange={setGoal} />
    </>
  );
}

function Answer({ view, store }: DialsProps) {
  const { search } = store;
  const follow = () => store.set({ following: { link: store.position?.link ?? "", move: 0 } });
  const canFollow = Boolean(search.found?.route);
  return (
    <>
      <Verdict
        verdict={view.solved ? YET_TO_COPY : (search.found?.verdict ?? waitingFor(search))}
        isBusy={search.isRunning}
      />
      <Notes store={store} />
      <button class="primary" aria-disabled={!canFollow} onClick={() => canFollow && follow()}>
        {t.dials.follow}
      </button>
    </>
  );
}
