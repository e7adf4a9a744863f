import { useRef } from "preact/hooks";
import { Card, Count, IconButton, Row, Segments, Stepper, Switch, Verdict, type ViewProps, options } from "../controls";
import type { RingsAction, RingsView } from "../protocol";
import { say, t } from "../text";
import { Lesson } from "./lesson";
import { Toy } from "./toy";

type Props = ViewProps<RingsView, RingsAction>;

const MOST_RINGS = 24;

export function Rings(props: Props) {
  const { view, act, store } = props;
  const mode = store.settings.rings;
  const isDone = view.remaining === 0;
  return (
    <>
      <section class="stage">
        <Segments
          label={t.mode}
          value={mode}
          options={options(t.rings.modes)}
          onChange={(rings) => store.set({ rings })}
        />
        <Verdict verdict={view.verdict} warning={view.notice} isBusy={store.isPlaying} />
        <Toy
          view={view}
          showsMovable={mode === "play"}
          onTap={(value) => void act({ type: mode === "play" ? "move" : "match", value })}
        />
        <p class="tip">{t.rings.tips[mode]}</p>
        {mode === "play" && view.paired && (
          <button aria-disabled={!view.pairMovable} onClick={() => view.pairMovable && void act({ type: "move-pair" })}>
            {t.rings.movePair}
          </button>
        )}
        <Transport {...props} />
        <Lesson store={store} />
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
        {!isDone && (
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

function Transport({ view, act, store: { isPlaying, togglePlayback } }: Props) {
  const made = Math.max(0, view.total - view.remaining);
  const jump = (value: number) => void act({ type: "jump", value });
  // One drag of the slider is one step to undo.
  const isDragging = useRef(false);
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
        <button class="primary" aria-disabled={view.remaining === 0} onClick={() => void act({ type: "step" })}>
          {t.rings.forward}
        </button>
      </div>
      <div class="scrubber">
        <input
          type="range"
          aria-label={t.rings.slider}
          max={view.total}
          value={made}
          onInput={(event) => {
            void act({ type: "jump", value: event.currentTarget.valueAsNumber }, isDragging.current);
            isDragging.current = true;
          }}
          onChange={() => (isDragging.current = false)}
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
