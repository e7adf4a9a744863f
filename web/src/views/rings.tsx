import type { ComponentChildren } from "preact";
import { Card, Count, IconButton, Row, Segments, Stepper, Switch, Verdict, type ViewProps, options } from "../controls";
import type { RingsAction, RingsView } from "../protocol";
import { everywhere, say, t } from "../text";
import { Aid, Lesson } from "./lesson";
import { YET_TO_COPY } from "./lights-status";
import { Scrubber } from "./scrubber";
import { Toy } from "./toy";

type Props = ViewProps<RingsView, RingsAction>;

const MOST_RINGS = 24;
/** A toy to try after a lesson has its last ring on, and this many others at random. */
const RANDOM_RINGS = 4;

/** A tap puts a ring where the toy in hand has it, so no move is shown. */
function Matching({ view, act, store }: Props) {
  return (
    <div class="solver">
      <div class="above">
        <Verdict
          verdict={{
            ...(view.remaining > 0 ? view.verdict : YET_TO_COPY),
            detail: everywhere((text) => text.rings.tips.match),
          }}
        />
      </div>
      <div class="shown">
        <Toy on={view.on} next={[]} onTap={(value) => void act({ type: "match", value })} />
      </div>
      <div class="below">
        <button class="primary" data-leads onClick={() => store.set({ rings: "play" })}>
          {t.dials.follow}
        </button>
      </div>
    </div>
  );
}

/** A tap is a move. A learner who is trying a lesson's rule is not told which. */
function Playing(props: Props) {
  const { view, act, store } = props;
  const isWon = view.remaining === 0;
  const hidesNext = store.aid !== undefined;
  const verdict = hidesNext ? { ...view.verdict, detail: everywhere(() => "") } : view.verdict;
  const next = hidesNext ? [] : (view.next[0]?.rings ?? []);
  const goBack = () => act({ type: "goal-on", value: !view.goalOn }, { isAnother: true });
  return (
    <>
      <div class="solver">
        <div class="above">
          <Verdict verdict={verdict} isWon={isWon && !view.isAtStart} isBusy={store.isPlaying} />
        </div>
        <div class="shown">
          <Toy on={view.on} movable={view.movable} next={next} onTap={(value) => void act({ type: "move", value })} />
        </div>
        <div class="below">
          <Notice {...props} />
          <Transport {...props}>
            {isWon ? (
              <button class="primary" data-leads onClick={() => void goBack()}>
                {t.rings.goBack[view.goalOn ? "off" : "on"]}
              </button>
            ) : (
              <button class="primary" data-leads onClick={() => void act({ type: "step" })}>
                {t.dials.next}
              </button>
            )}
          </Transport>
        </div>
      </div>
      <Aid store={store} />
      <div class="under">
        {view.paired && (
          <button aria-disabled={!view.pairMovable} onClick={() => view.pairMovable && void act({ type: "move-pair" })}>
            {t.rings.movePair}
          </button>
        )}
        <button data-leads onClick={() => store.set({ rings: "match" })}>
          {t.rings.differs}
        </button>
      </div>
    </>
  );
}

function Notice({ view: { notice } }: Props) {
  return (
    <p class={notice ? "remark risky" : "remark"} role="status">
      {notice ? say(notice) : t.rings.tips.play}
    </p>
  );
}

/** The toy as a step of the lesson needs it, or else as it stands, to be played along. */
function LessonToy(props: Props) {
  const { view, act, store } = props;
  const needed = store.lesson?.steps[store.lesson.at]?.toy;
  const move = (value: number) => void act({ type: "move", value }, { settings: { rings: "play" } });
  return (
    <>
      {needed ? (
        <Toy on={needed.on} next={needed.marked} showsDigits />
      ) : (
        <Toy on={view.on} movable={view.movable} next={[]} showsDigits onTap={move} />
      )}
      {needed ? <p class="remark">{t.rings.tips.needed}</p> : <Notice {...props} />}
    </>
  );
}

export function Rings(props: Props) {
  const { view, act, store } = props;
  const { lesson } = store;
  const showsMoves = view.remaining > 0 && !store.aid;
  const practise = () => {
    const others = Array.from({ length: RANDOM_RINGS }, () => Math.round(Math.random())).join("");
    void store.begin(`rings?state=1${others}`, { rings: "play" }, lesson?.aid ?? undefined);
  };
  return (
    <>
      <section class="stage">
        {!lesson && (store.settings.rings === "match" ? <Matching {...props} /> : <Playing {...props} />)}
        <Lesson store={store} onPractise={practise}>
          {lesson && <LessonToy {...props} />}
        </Lesson>
      </section>
      <aside>
        <Card title={t.setUp}>
          <Stepper
            label={t.rings.count}
            value={view.on.length}
            least={1}
            most={MOST_RINGS}
            onChange={(value) => act({ type: "rings", value })}
          />
          <Row label={t.goal}>
            <Segments
              label={t.goal}
              value={view.goalOn ? "on" : "off"}
              options={options(t.rings.goals)}
              onChange={(goal) => void act({ type: "goal-on", value: goal === "on" })}
            />
          </Row>
          <Switch
            label={t.rings.paired}
            value={view.paired}
            onChange={(value) => void act({ type: "paired", value })}
          />
        </Card>
        {showsMoves && (
          <Card title={t.rings.comingUp}>
            <ol class="coming">
              {view.next.map((move, i) => (
                <li key={i}>{say(move.words)}</li>
              ))}
            </ol>
          </Card>
        )}
        <Card title={t.howItWorks}>
          <p>{t.rings.rules}</p>
        </Card>
      </aside>
    </>
  );
}

/** The `children` are the main button. */
function Transport({ view, act, store, children }: Props & { children: ComponentChildren }) {
  const { isPlaying, togglePlayback } = store;
  const made = Math.max(0, view.total - view.remaining);
  const jump = (value: number) => void act({ type: "jump", value });
  return (
    <div class="transport">
      <div class="buttons">
        <IconButton icon="first" label={t.rings.toStart} disabled={view.isAtStart} onClick={() => jump(0)} />
        <IconButton
          icon="back"
          label={t.rings.back}
          disabled={view.isAtStart}
          onClick={() => void act({ type: "back" })}
        />
        <IconButton
          class="plain"
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? t.rings.pause : t.rings.play}
          disabled={view.remaining === 0}
          onClick={togglePlayback}
        />
        {children}
      </div>
      <div class="scrubber">
        <Scrubber
          label={t.rings.slider}
          value={made}
          most={view.total}
          onChange={(value, merge) => void act({ type: "jump", value }, { merge })}
        />
        {/* A number that goes on changing cannot be typed over, so entering the box pauses a playback. */}
        <span onFocusIn={() => isPlaying && togglePlayback()}>
          <Count label={t.rings.jump} value={made} least={0} most={view.total} onChange={jump} />
        </span>
        <span>/ {view.total}</span>
      </div>
    </div>
  );
}
