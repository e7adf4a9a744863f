// Small controls that all three views use.

import { type ComponentChildren, createContext } from "preact";
import { useContext, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Phrase, Verdict as VerdictWords } from "./protocol";
import type { Along, Store } from "./store";
import { everywhere, say, t } from "./text";

export interface ViewProps<View, Action> {
  view: View;
  /** As `Store.act`, for this view's puzzle. */
  act: (action: Action, along?: Along) => Promise<boolean>;
  store: Store;
}

/** Shows a fault. */
export const Complain = createContext<(fault: Phrase) => void>(() => {});

const ICONS = {
  ring: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
  link: "m9.5 14.5 5-5M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13m-4 4-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  close: "m6 6 12 12M18 6 6 18",
  first: "M6 5v14M18 5l-8 7 8 7",
  back: "m15 5-7 7 7 7",
  forward: "m9 5 7 7-7 7",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  swap: "m8 5-4 4h16M16 19l4-4H4",
  merge: "M6 9h12M6 15h12",
  home: "M4 11l8-7 8 7M6 10v10h12V10",
  pencil: "m4 20 1-5L16 4l4 4L9 19z",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
};

export function Icon({ name }: { name: keyof typeof ICONS }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

/** A disabled one keeps the keyboard's focus, so that reaching the end of something loses no place. */
export function IconButton(props: {
  icon: keyof typeof ICONS;
  label: string;
  disabled?: boolean;
  class?: string;
  onClick: () => void;
}) {
  return (
    <button
      type="button"
      class={`round ${props.class ?? "quiet"}`}
      aria-label={props.label}
      title={props.label}
      aria-disabled={props.disabled}
      onClick={props.disabled ? undefined : props.onClick}
    >
      <Icon name={props.icon} />
    </button>
  );
}

/** A message, with what it has in backquotes set as code. */
export function Words({ text }: { text: string }) {
  return <>{text.split(/`([^`\n]+)`/).map((part, i) => (i % 2 === 1 ? <code key={i}>{part}</code> : part))}</>;
}

/** The keys of a table of labels, with their labels. */
export function options<Key extends string>(labels: Record<Key, string>): [Key, string][] {
  return Object.entries(labels) as [Key, string][];
}

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: [Value, string][];
  onChange: (value: Value) => void;
}

export function Segments<Value extends string | boolean>(props: ChoiceProps<Value>) {
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={props.label}>
      {props.options.map(([value, label]) => (
        <label key={String(value)}>
          <input type="radio" name={name} checked={value === props.value} onChange={() => props.onChange(value)} />
          <span>{label}</span>
        </label>
      ))}
    </div>
  );
}

export function Row({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="row">
      <span aria-hidden="true">{label}</span>
      {children}
    </div>
  );
}

export function Select<Value extends string>(props: ChoiceProps<Value>) {
  return (
    <Row label={props.label}>
      <select
        aria-label={props.label}
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value as Value)}
      >
        {props.options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </Row>
  );
}

export function Switch({
  label,
  value,
  onChange,
}: {
  label: string;
  value: boolean;
  onChange: (value: boolean) => void;
}) {
  return (
    <label class="row">
      <span>{label}</span>
      <input
        type="checkbox"
        role="switch"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface FieldProps {
  label: string;
  value: string;
  placeholder?: string;
  numeric?: boolean;
  /** Whether it takes a phrase, and not a word. */
  isWide?: boolean;
  onCommit: (text: string) => void;
}

/** A text box that reports on Enter or on leaving, and is not overwritten while it is being typed in. */
export function Field({ label, value, placeholder, numeric, isWide, onCommit }: FieldProps) {
  const [draft, setDraft] = useState<string | null>(null);
  return (
    <input
      type="text"
      class={numeric ? "numeric" : isWide ? "phrase" : undefined}
      autocapitalize="off"
      spellcheck={false}
      inputMode={numeric ? "numeric" : undefined}
      aria-label={label}
      placeholder={placeholder}
      value={draft ?? value}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onBlur={() => setDraft(null)}
      onChange={(event) => {
        onCommit(event.currentTarget.value.normalize("NFKC").trim());
        setDraft(null);
      }}
    />
  );
}

interface CountProps {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange: (value: number) => unknown;
}

/** Reads a typed whole number. Anything outside the range is refused, and never bent to fit. */
export function useWholeNumber(label: string, least: number, most: number): (text: string) => number | null {
  const complain = useContext(Complain);
  return (text) => {
    const digits = text.normalize("NFKC").trim();
    if (/^\d+$/.test(digits) && Number(digits) >= least && Number(digits) <= most) return Number(digits);
    complain(everywhere((words) => words.outOfRange(label, least, most)));
    return null;
  };
}

export function Count({ label, value, least, most, onChange }: CountProps) {
  const read = useWholeNumber(label, least, most);
  const commit = (text: string) => {
    const number = read(text);
    if (number !== null) onChange(number);
  };
  return <Field numeric label={label} value={String(value)} onCommit={commit} />;
}

/** Quick changes build on each other, even before the first has been answered. */
export function Stepper(props: CountProps) {
  const { label, value, least, most } = props;
  const asked = useRef<{ value: number } | null>(null);
  const ask = async (value: number) => {
    const request = (asked.current = { value });
    await props.onChange(value);
    if (asked.current === request) asked.current = null;
  };
  const step = (by: number) => void ask(Math.min(most, Math.max(least, (asked.current?.value ?? value) + by)));
  return (
    <Row label={label}>
      <div class="stepper">
        <IconButton icon="minus" label={t.less(label)} disabled={value <= least} onClick={() => step(-1)} />
        <Count {...props} onChange={ask} />
        <IconButton icon="plus" label={t.more(label)} disabled={value >= most} onClick={() => step(1)} />
      </div>
    </Row>
  );
}

interface VerdictProps {
  verdict: VerdictWords;
  isWon?: boolean;
  /** Whether it is changing too often to be read out. */
  isBusy?: boolean;
  children?: ComponentChildren;
}

/** The headline of a view, which a screen reader speaks when it changes. It shrinks only when a search ends, so what is below it stays put. */
export function Verdict({ verdict: { figure, headline, detail }, isWon, isBusy, children }: VerdictProps) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void box.current?.style.removeProperty("--tallest"), [isBusy]);
  useLayoutEffect(() => box.current?.style.setProperty("--tallest", `${box.current.offsetHeight}px`));
  return (
    <div class={isWon ? "verdict won" : "verdict"} ref={box} tabIndex={-1}>
      <div role="status" aria-live={isBusy ? "off" : "polite"}>
        <p class="headline">
          {figure !== null && <b>{figure.toLocaleString("en")} </b>}
          {say(headline)}
        </p>
        <p class="detail">
          <Words text={say(detail)} />
        </p>
      </div>
      {children}
    </div>
  );
}

export function Card({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="card">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** A proof, which most players do not need. */
export function Why({ proof, onToggle }: { proof: Phrase; onToggle?: (isOpen: boolean) => void }) {
  return (
    <details class="why" onToggle={(event) => onToggle?.(event.currentTarget.open)}>
      <summary>{t.why}</summary>
      <p>
        <Words text={say(proof)} />
      </p>
    </details>
  );
}
