import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { Ledger } from '../../kit/Ledger.tsx';
import { Narration } from '../../narration/Narration.tsx';
import { useDesk } from '../desk.ts';

export function Story(): JSX.Element {
  const { active } = useDesk().sandbox;
  const { ledger } = useStore(active.$view);
  const { result } = useStore(active.$timeline);
  return (
    <div class="oz-panels">
      <Narration player={active} />
      <Ledger ledger={ledger} total={result.ledger.length} />
    </div>
  );
}
