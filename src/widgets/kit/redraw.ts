import type { Component, FunctionComponent, JSX } from 'preact';

/** Redraws a stateless part only when a prop has changed. Preact has this only in its large compatibility layer. */
export function memo<Props extends object>(draw: (props: Props) => JSX.Element): FunctionComponent<Props> {
  return function (this: Component<Props>, props) {
    this.shouldComponentUpdate = (next) => {
      for (const name in next) if (props[name] !== next[name]) return true;
      for (const name in props) if (!(name in next)) return true;
      return false;
    };
    return draw(props);
  };
}

/** A part that begins within this much of a frame's start is drawn in that frame. */
export const FRAME_BUDGET_MS = 1;
/** Each such wait adds a millisecond to the budget, so that the slowest device catches up too. */
const PATIENCE_MS = 100;

type Part = Pick<Component, 'setState'>;

/** The parts that this frame and the one before put off, with the time since which each has waited. */
let late = new Map<Part, number>();
let lateBefore = late;
let deadlineMs = Number.POSITIVE_INFINITY;
let isFull = false;

/**
 * Begins a frame of a playing run, with what the last one put off. With no limit, everything is drawn at once.
 * True if the last frame ran out of time.
 */
export function beginFrame(budgetMs: number): boolean {
  const nowMs = performance.now();
  const wasFull = isFull;
  isFull = false;
  deadlineMs = nowMs + budgetMs + (nowMs - Math.min(nowMs, ...late.values())) / PATIENCE_MS;
  [lateBefore, late] = [late, new Map()];
  for (const part of lateBefore.keys()) part.setState({});
  return wasFull;
}

/**
 * While a run plays, this part waits for the next frame if the present one has had its share of script. It also waits
 * until `restMs` have passed since it was last drawn.
 */
export function paced<Props>(draw: (props: Props) => JSX.Element | null, restMs = 0): FunctionComponent<Props> {
  return function (this: Component<Props> & { restedAtMs?: number }, props) {
    const element = draw(props);
    // After the first drawing: hooks install a check of their own, which would overrule one that came before.
    if (this.restedAtMs !== undefined) return element;
    const applyHooks = this.shouldComponentUpdate;
    this.restedAtMs = 0;
    this.shouldComponentUpdate = (...next) => {
      applyHooks?.apply(this, next);
      const nowMs = performance.now();
      if (Number.isFinite(deadlineMs) && nowMs < (this.restedAtMs as number)) late.set(this, nowMs);
      else if (nowMs > deadlineMs) {
        late.set(this, lateBefore.get(this) ?? nowMs);
        isFull = true;
      } else this.restedAtMs = nowMs + restMs;
      return !late.has(this);
    };
    return element;
  };
}
