import { useStore } from '@nanostores/preact';
import { type ClusterView, type PartitionView, type ReadInOrder, readingOrder } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { keysMessages } from '../../i18n/keys/index.ts';
import { Cell } from '../kit/Cell.tsx';
import { Icon } from '../kit/Icon.tsx';
import type { StageProps } from '../kit/Lab.tsx';
import { VariantLab, type VariantLabProps } from '../kit/VariantLab.tsx';
import './keys.css';
import './overtaking.css';

export function Overtaking(props: VariantLabProps): JSX.Element {
  const { overtaking } = keysMessages[props.lang];
  return (
    <VariantLab
      {...props}
      stage={OvertakingStage}
      label={overtaking.scenario}
      text={(variant) => overtaking.scenarios[variant] ?? variant}
      longestMs={18_000}
    />
  );
}

function OvertakingStage({ player, view }: StageProps): JSX.Element {
  const { overtaking } = useMessages(keysMessages);
  const { facts, result } = useStore(player.$timeline);
  const reads = readingOrder(facts.slice(0, view.factCount), view.ledger, view.consumers[0]?.group ?? '');
  const keys = [...new Set(result.ledger.map(({ key }) => key))];
  return (
    <div class="oz-keys-body oz-overtaking">
      <div class="oz-overtaking-logs">
        {Object.keys(result.partitions).map((id, index) => (
          <Log key={id} index={index} partition={view.partitions[index]} view={view} reads={reads} />
        ))}
      </div>
      <div class="oz-overtaking-orders">
        <p class="oz-keys-label">{overtaking.readOrder}</p>
        {keys.map((key) => {
          const own = reads.filter(({ record }) => view.ledger[record]?.key === key);
          const isBroken = own.some(({ overtookOwnKey }) => overtookOwnKey.length > 0);
          return (
            <div key={key} data-order={key} data-broken={isBroken ? '' : undefined}>
              <code>{key}</code>
              {own.map(({ record }, position) => (
                <span key={position}>
                  {position > 0 && '→ '}
                  <Cell recordKey={key} value={view.ledger[record]?.value ?? null} />
                </span>
              ))}
              {(isBroken || own.length > 1) && (
                <span class="oz-chip" data-tone={isBroken ? 'bad' : 'good'}>
                  {isBroken ? overtaking.overtaken : overtaking.inOrder}
                </span>
              )}
            </div>
          );
        })}
      </div>
    </div>
  );
}

interface LogProps {
  index: number;
  /** Undefined until it is added. */
  partition: PartitionView | undefined;
  view: ClusterView;
  reads: ReadInOrder[];
}

function Log({ index, partition, view, reads }: LogProps): JSX.Element {
  const messages = useMessages(keysMessages);
  const owner = view.consumers.find(({ positions }) => positions.some((position) => position.index === index));
  return (
    <div class="oz-overtaking-log" data-absent={partition ? undefined : ''}>
      <b aria-hidden="true">P{index}</b>
      <ol aria-label={messages.partition(index)}>
        {!partition && <li class="oz-keys-note">{messages.overtaking.notYet}</li>}
        {partition?.replicas[0]?.cells.map(({ record, offset, key, value }) => (
          <li key={offset}>
            <Cell offset={offset} recordKey={key} value={value} />
            {reads.some((read) => read.record === record) && (
              <span class="oz-overtaking-read" role="img" aria-label={messages.overtaking.read}>
                <Icon name="check" />
              </span>
            )}
          </li>
        ))}
      </ol>
      {owner && <span class="oz-chip">{owner.name}</span>}
    </div>
  );
}
