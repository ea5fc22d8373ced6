import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useMessages } from '../../i18n/context.ts';
import { messagesLoaded } from '../../i18n/loading.ts';
import { playgroundMessages } from '../../i18n/playground/index.ts';

export interface LaterProps<Module> {
  load(): Promise<Module>;
  children(module: Module): JSX.Element;
}

/** A part whose code and messages are fetched when it is first shown. */
export function Later<Module>({ load, children }: LaterProps<Module>): JSX.Element {
  const messages = useMessages(playgroundMessages);
  const [state, setState] = useState<{ module: Module } | 'loading' | 'notLoaded'>('loading');
  useEffect(() => {
    load()
      .then((module) => messagesLoaded().then(() => setState({ module })))
      .catch(() => setState('notLoaded'));
  }, []);
  if (typeof state === 'object') return children(state.module);
  return (
    <p class="oz-pg-note" role="status">
      {messages[state]}
    </p>
  );
}
