import { type Component, type FunctionComponent, h } from 'preact';

/** Redraws a part only when a prop or its own state has changed. Preact has this only in its large compatibility layer. */
export function memo<Props extends object>(draw: FunctionComponent<Props>): FunctionComponent<Props> {
  return function (this: Component<Props>, props) {
    this.shouldComponentUpdate = (next) => {
      for (const name in next) if (props[name] !== next[name]) return true;
      for (const name in props) if (!(name in next)) return true;
      return false;
    };
    return h(draw, props);
  };
}
