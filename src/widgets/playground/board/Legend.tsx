import type { JSX } from 'preact';
import { useMessages } from '../../../i18n/context.ts';
import { playgroundMessages } from '../../../i18n/playground/index.ts';
import { Icon } from '../../kit/Icon.tsx';

export function Legend(): JSX.Element {
  const { legend } = useMessages(playgroundMessages);
  return (
    <p class="oz-pg-legend" aria-hidden="true">
      {Object.entries(legend).map(([sign, text]) => (
        <span key={sign}>
          <i data-sign={sign}>
            {sign === 'leader' && <Icon name="crown" />}
            {sign === 'end' && 7}
          </i>
          {text}
        </span>
      ))}
    </p>
  );
}
