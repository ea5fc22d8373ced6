import type { Past } from '@offset-zero/sim';
import type { ComponentChildren, JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { deliveryMessages } from '../../i18n/delivery/index.ts';
import { factsSoFar } from '../player/playback.ts';
import type { DrawnRun } from '../stage/view.ts';

export function pastOf({ player, view }: DrawnRun): Past {
  return { facts: factsSoFar(player, view), ledger: view.ledger };
}

/** What is no part of Kafka, and says so. */
export function Beside({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const { illustration } = useMessages(deliveryMessages);
  return (
    <div class="oz-beside" data-part="beside">
      <p>
        <strong>{title}</strong> {illustration}
      </p>
      {children}
    </div>
  );
}
