import type { ComponentType, JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import { type LazyModule, lazyModule } from './lazy-module.ts';

/** A part that a tap opens. Its code is fetched when it is first drawn, or before that by `load`. */
export function lazyComponent<Props extends object>(
  importComponent: () => Promise<ComponentType<Props>>,
): ((props: Props) => JSX.Element) & Pick<LazyModule<unknown>, 'load'> {
  // In an object, because a hook calls a function that it is given as state.
  const { load, useModule } = lazyModule(async () => ({ Loaded: await importComponent() }));
  function Lazy(props: Props): JSX.Element {
    const { notLoaded } = useMessages(kitMessages);
    const code = useModule(true);
    return code ? (
      <code.Loaded {...props} />
    ) : (
      <p role="alert" aria-busy={code === undefined}>
        {code === null && notLoaded}
      </p>
    );
  }
  return Object.assign(Lazy, { load });
}
