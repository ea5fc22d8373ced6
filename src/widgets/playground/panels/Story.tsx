import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { Ledger } from '../../kit/Ledger.tsx';
import { Narration } from '../../narration/Narration.tsx';
import { useDesk } from '../desk.ts';
import { headlinesOf } from '../state/headlines.ts';

/** A run with no more records than this, as in a lesson or a finding, is short enough to tell whole. */
const FEW_RECORDS = 20;

/** Once something has gone wrong in a busy run, the narration keeps to that until the user asks for details. */
export function Story(): JSX.Element {
  const { active } = useDesk().sandbox;
  const { ledger, factCount } = useStore(active.$view);
  const timeline = useStore(active.$timeline);
  const headlines = headlinesOf(timeline);
  const isBrief = timeline.result.ledger.length > FEW_RECORDS && (headlines[0]?.id ?? factCount) < factCount;
  return (
    <div class="oz-panels">
      <Narration player={active} brief={isBrief ? headlines : undefined} />
      <Ledger ledger={ledger} total={timeline.result.ledger.length} />
    </div>
  );
}
