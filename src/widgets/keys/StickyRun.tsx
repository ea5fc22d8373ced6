import { useStore } from '@nanostores/preact';
import { partitionStays } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { keysMessages } from '../../i18n/keys/index.ts';
import type { StageProps } from '../kit/Lab.tsx';
import { VariantLab, type VariantLabProps } from '../kit/VariantLab.tsx';
import './keys.css';
import './sticky.css';

/** A shorter stay is too narrow for its count. */
const LEAST_LABELLED = 4;

export function StickyRun(props: VariantLabProps): JSX.Element {
  const messages = keysMessages[props.lang];
  return (
    <VariantLab
      {...props}
      stage={StickyStage}
      label={messages.sticky.key}
      text={(variant) => (variant === 'empty' ? messages.emptyKey : 'null')}
      reseedLabel={messages.sticky.again}
      skipsToEnd
      hasLedger={false}
      longestMs={8000}
    />
  );
}

function StickyStage({ player, view }: StageProps): JSX.Element {
  const { sticky } = useMessages(keysMessages);
  const { result } = useStore(player.$timeline);
  const stays = partitionStays(view.ledger);
  return (
    <div class="oz-keys-body oz-sticky" style={{ '--records': result.ledger.length }}>
      <p class="oz-keys-headline">{sticky.summary(view.ledger.length, Math.max(0, stays.length - 1))}</p>
      <div class="oz-sticky-lanes">
        {view.partitions.map(({ id, index }) => (
          <b key={id} style={{ gridRow: index + 1 }} aria-hidden="true">
            P{index}
          </b>
        ))}
        {stays.map(({ partition, first, count }) => (
          <span
            key={first}
            role="img"
            aria-label={sticky.stay(first + 1, first + count, partition)}
            style={{ gridRow: partition + 1, gridColumn: `${first + 2} / span ${count}`, '--count': count }}
          >
            {count >= LEAST_LABELLED && <b>{count}</b>}
          </span>
        ))}
      </div>
      <p class="oz-keys-label oz-sticky-axis">{sticky.axis}</p>
    </div>
  );
}
