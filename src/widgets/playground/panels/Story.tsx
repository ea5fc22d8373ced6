import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { Ledger } from '../../kit/Ledger.tsx';
import { Narration } from '../../narration/Narration.tsx';
import { useDesk } from '../desk.ts';
import { headlinesOf } from '../state/headlines.ts';

/** Once something has gone wrong, the narration keeps to that until the user asks for details. */
export function Story(): JSX.Element {
  const { active } = useDesk().sandbox;
  const { ledger, factCount } = useStore(active.$view);
  const timeline = useStore(active.$timeline);
  const headlines = headlinesOf(timeline);
  const hasNews = (headlines[0]?.id ?? factCount) < factCount;
  return (
    <div class="oz-panels">
      <Narration player={active} brief={hasNews ? headlines : undefined} />
      <Ledger ledger={ledger} total={timeline.result.ledger.length} />
    </div>
  );
}
