import type { Health } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { kitMessages } from '../../i18n/kit/index.ts';

/** The operator's three numbers. */
export function HealthChips({ health }: { health: Health }): JSX.Element {
  const messages = useMessages(kitMessages);
  return (
    <>
      {(['underReplicated', 'underMinIsr', 'offline'] as const).map((metric) => (
        <span
          key={metric}
          class="oz-chip"
          data-metric={metric}
          data-tone={health[metric].length > 0 ? 'warn' : undefined}
        >
          {messages.health[metric]}: {health[metric].length}
        </span>
      ))}
    </>
  );
}
