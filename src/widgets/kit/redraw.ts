import type { Component, FunctionComponent, JSX } from 'preact';
import type { Clock } from '../player/clock.ts';

/** Redraws a stateless part only when a prop has changed. Preact has this only in its large compatibility layer. */
export function memo<Props extends object>(draw: (props: Props) => JSX.Element): FunctionComponent<Props> {
  return function (this: Component<Props>, props) {
    this.shouldComponentUpdate = (next) =>
      (Object.keys({ ...props, ...next }) as (keyof Props)[]).some((name) => props[name] !== next[name]);
    return draw(props);
  };
}

/**
 * While its run plays, a panel is redrawn this long after the picture, and no more often. That keeps its work out of
 * the picture's frame. When the run stops, the panel is redrawn at once. `lagMs` adds to the delay.
 */
export function trailing<Props extends { player?: Clock; lagMs?: number }>(
  delayMs: number,
  draw: (props: Props) => JSX.Element,
): FunctionComponent<Props> {
  return function (this: Component<Props> & { timer?: unknown }, props) {
    this.timer = undefined;
    this.shouldComponentUpdate ??= ({ player, lagMs = 0 }) => {
      if (!player?.$playing.get()) return true;
      this.timer ??= setTimeout(() => this.forceUpdate(), delayMs + lagMs);
      return false;
    };
    return draw(props);
  };
}
