import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  Card,
  Field,
  Row,
  Segments,
  Stepper,
  Switch,
  Verdict,
  type ViewProps,
  options,
  useWholeNumber,
} from "../controls";
import type { NimAction, NimView, Pile as PileView } from "../protocol";
import { reveal } from "../steady";
import { say, t } from "../text";
import { Aid, Lesson } from "./lesson";

type Props = ViewProps<NimView, NimAction>;

const MOST_STONES = 9999;
const MOST_PILES = 3;
/** Past these, a group is drawn as its number alone, and a take is typed. */
const MOST_DRAWN = 240;
const MOST_BUTTONS = 12;
/** A pile to try after a lesson lies between two Fibonacci numbers, so that under the usual rules it can be won. */
const FEWEST_TO_TRY = 22;
const MOST_TO_TRY = 33;
/** More stones than this are drawn smaller. */
const MOST_UNCROWDED = 34;
/** A second tap this soon is the same tap, and not the next turn. */
const TURN_MILLISECONDS = 450;

export function Nim(props: Props) {
  const { view, act, store } = props;
  const reveals = store.settings.strategy === "1";
  const [isResting, setResting] = useState(false);
  const [lastChosen, setChosen] = useState(0);
  const controls = useRef<HTMLDivElement>(null);
  const wantsFocus = useRef(false);
  const isOver = view.piles.every(({ left }) => left === 0);
  useLayoutEffect(() => {
    if (!wantsFocus.current) return;
    wantsFocus.current = false;
    if (isOver) {
      // The result takes the focus, so that a second Enter does not start a new game.
      const verdict = document.querySelector<HTMLElement>(".verdict");
      verdict?.focus({ preventScroll: true });
      reveal(verdict);
    } else if (document.activeElement === document.body) {
      // A take may remove the very button that made it.
      controls.current?.querySelector<HTMLElement>(".takes button")?.focus({ preventScroll: true });
    }
  }, [view]);
  const play = (action: NimAction, isTap: boolean) => {
    if (isTap && isResting) return;
    wantsFocus.current = true;
    void act(action);
    if (!isTap) return;
    setResting(true);
    setTimeout(() => setResting(false), TURN_MILLISECONDS);
  };
  const isSeveral = view.piles.length > 1;
  const open = view.piles.flatMap(({ max }, i) => (max > 0 ? [i] : []));
  const chosen = open.includes(lastChosen) ? lastChosen : (open[0] ?? 0);
  const pile = view.piles[chosen];
  if (!pile) return null;
  const practise = () => {
    const stones = FEWEST_TO_TRY + Math.floor(Math.random() * (MOST_TO_TRY - FEWEST_TO_TRY + 1));
    const aid = store.lesson?.aid ?? undefined;
    void act({ type: "stones", value: [0, stones] }, { isAnother: true, aid, settings: { strategy: "0" } });
  };
  return (
    <>
      <section class="stage">
        <div class="solver" ref={controls}>
          <div class="above">
            <Verdict verdict={view.verdict} isWon={view.isWon} />
          </div>
          <div class="shown">
            {!isOver && !isSeveral && (
              <Pile left={pile.left} terms={reveals ? view.terms : null} misere={view.misere} />
            )}
            {!isOver && isSeveral && <Piles view={view} chosen={chosen} reveals={reveals} onChoose={setChosen} />}
          </div>
          <div class="below">
            {!isOver && (
              <Takes
                pile={pile}
                number={isSeveral ? chosen + 1 : null}
                reveals={reveals}
                isResting={isResting}
                onTake={(take, isTap) => play({ type: "take", value: [chosen, take] }, isTap)}
              />
            )}
          </div>
        </div>
        {!isOver && reveals && <Strategy view={view} />}
        <Aid store={store} />
        <div class="turn">
          <div class="under">
            {!isOver && (
              <Switch label={t.nim.reveal} value={reveals} onChange={(on) => store.set({ strategy: on ? "1" : "0" })} />
            )}
            <button
              class={isOver ? "primary" : undefined}
              aria-disabled={isResting}
              onClick={(event) => play({ type: "restart" }, event.detail > 0)}
            >
              {isOver ? t.nim.again : t.nim.newGame}
            </button>
          </div>
        </div>
        {view.turns.length > 0 && (
          <ol class="turns" aria-label={t.nim.history}>
            {view.turns.map(({ yours, pile, take, mistake }, i) => {
              const shown = (isOver || reveals) && mistake;
              return (
                <li key={i} class={shown ? "mistake" : yours ? "yours" : undefined}>
                  {yours ? t.nim.you : t.nim.computer} <b>−{take}</b>
                  {isSeveral && t.nim.from(pile + 1)}
                  {shown && ` (${say(shown)})`}
                </li>
              );
            })}
          </ol>
        )}
        <Lesson store={store} onPractise={practise} />
      </section>
      <Setup {...props} />
    </>
  );
}

/** With `terms`, the stones are grouped by them. */
function Pile({ left, terms, misere }: { left: number; terms: number[] | null; misere: boolean }) {
  const reveals = terms !== null;
  const groups = terms ? [...terms, ...(misere ? [1] : [])] : [left];
  let drawn = 0;
  return (
    <div
      class={`pile ${left > MOST_UNCROWDED ? "crowded" : ""} ${reveals ? "grouped" : ""}`}
      role="img"
      aria-label={t.nim.pile(left)}
    >
      {groups.map((size, i) => (
        <div key={i} class="group">
          {size <= MOST_DRAWN && (
            <div class="stones" style={{ "--across": Math.ceil(Math.sqrt(size * (reveals ? 1.2 : 2.5))) }}>
              {Array.from({ length: size }, () => (
                <i key={drawn++} style={{ rotate: `${(drawn * 137) % 360}deg` }} />
              ))}
            </div>
          )}
          {(reveals || size > MOST_DRAWN) && <b>{i === terms?.length ? t.nim.lastStone : size}</b>}
        </div>
      ))}
    </div>
  );
}

interface PilesProps {
  view: NimView;
  /** The one to take from, from 0. */
  chosen: number;
  reveals: boolean;
  onChoose: (pile: number) => void;
}

function Piles({ view, chosen, reveals, onChoose }: PilesProps) {
  return (
    <div class="piles">
      {view.piles.map(({ left, max, winningTakes }, i) => (
        <button key={i} aria-pressed={i === chosen} aria-disabled={max === 0} onClick={() => onChoose(i)}>
          {t.nim.pileLeft(i + 1, left)}
          {reveals && winningTakes.length > 0 && " ★"}
          <Pile left={left} terms={null} misere={false} />
        </button>
      ))}
    </div>
  );
}

function Strategy({ view }: Pick<Props, "view">) {
  return (
    <p class="strategy">
      <b>{say(view.strategy.sum)}</b>
      {say(view.strategy.advice)}
      <small>{say(view.strategy.key)}</small>
    </p>
  );
}

interface TakesProps {
  pile: PileView;
  /** Which of several piles it is, from 1. */
  number: number | null;
  reveals: boolean;
  isResting: boolean;
  onTake: (count: number, isTap: boolean) => void;
}

function Takes({ pile, number, reveals, isResting, onTake }: TakesProps) {
  const winning = reveals ? pile.winningTakes : [];
  const from = number === null ? "" : t.nim.from(number);
  const [typed, setTyped] = useState("");
  const read = useWholeNumber(t.nim.otherTake, 1, pile.max);
  const submit = (event: Event) => {
    event.preventDefault();
    const count = isResting && typed === "" ? null : read(typed);
    if (count === null) return;
    setTyped("");
    onTake(count, !isResting);
  };
  const offered = new Set([...Array.from({ length: Math.min(pile.max, MOST_BUTTONS) }, (_, i) => i + 1), ...winning]);
  return (
    <div class="takes" role="group" aria-label={t.nim.takeLabel + from}>
      <p class="tip">{t.nim.chooseOne(number)}</p>
      {[...offered].map((count) => {
        const wins = winning.includes(count);
        return (
          <button
            key={count}
            class={wins ? "primary" : undefined}
            aria-label={t.nim.take(count) + from + (wins ? `, ${t.nim.winningTake}` : "")}
            aria-disabled={isResting}
            onClick={(event) => onTake(count, event.detail > 0)}
          >
            {count}
            {wins && " ★"}
          </button>
        );
      })}
      {pile.max > MOST_BUTTONS && (
        <form class="typed" onSubmit={submit}>
          <input
            type="text"
            inputMode="numeric"
            aria-label={t.nim.otherTake + from}
            placeholder={`1–${pile.max}`}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <button>{t.nim.takeLabel}</button>
        </form>
      )}
    </div>
  );
}

function Setup({ view, act }: Props) {
  const isSeveral = view.piles.length > 1;
  const readMax = useWholeNumber(t.nim.firstMax, 1, MOST_STONES);
  const setMax = (text: string) => {
    const value = text === "" ? null : readMax(text);
    if (text === "" || value !== null) void act({ type: "max", value });
  };
  return (
    <aside>
      <Card title={t.setUp}>
        <Stepper
          label={t.nim.piles}
          value={view.piles.length}
          least={1}
          most={MOST_PILES}
          onChange={(value) => act({ type: "piles", value })}
        />
        {view.piles.map(({ stones }, i) => (
          <Stepper
            key={i}
            label={isSeveral ? t.nim.pileName(i + 1) : t.nim.stones}
            value={stones}
            least={2}
            most={view.mostStones}
            onChange={(count) => act({ type: "stones", value: [i, count] })}
          />
        ))}
        {isSeveral && (
          <Row label={t.nim.bound}>
            <Segments
              label={t.nim.bound}
              value={view.shared ? "shared" : "each"}
              options={options(t.nim.bounds)}
              onChange={(bound) => void act({ type: "shared", value: bound === "shared" })}
            />
          </Row>
        )}
        <Row label={t.nim.side}>
          <Segments
            label={t.nim.side}
            value={view.second ? "second" : "first"}
            options={options(t.nim.sides)}
            onChange={(side) => void act({ type: "second", value: side === "second" })}
          />
        </Row>
        <Row label={t.nim.factor}>
          <Field label={t.nim.factor} value={view.factor} onCommit={(value) => void act({ type: "factor", value })} />
        </Row>
        <Row label={t.nim.firstMax}>
          <Field
            label={t.nim.firstMax}
            value={String(view.firstMax ?? "")}
            placeholder={isSeveral && view.shared ? t.nim.anyNumber : t.nim.allButOne}
            onCommit={setMax}
          />
        </Row>
        <Switch
          label={t.nim.lessThan}
          value={view.lessThan}
          onChange={(value) => void act({ type: "less-than", value })}
        />
        {!isSeveral && (
          <Switch label={t.nim.misere} value={view.misere} onChange={(value) => void act({ type: "misere", value })} />
        )}
      </Card>
      <Card title={t.howItWorks}>
        <p>
          {isSeveral
            ? t.nim.pileRules(view.factor, view.lessThan, view.shared)
            : t.nim.rules(view.factor, view.lessThan, view.misere)}
        </p>
      </Card>
    </aside>
  );
}
