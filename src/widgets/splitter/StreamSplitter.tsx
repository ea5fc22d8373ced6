import { useStore } from '@nanostores/preact';
import { type LedgerEntry, type ReadInOrder, readingOrder } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { splitterMessages } from '../../i18n/splitter/index.ts';
import { Cell } from '../kit/Cell.tsx';
import type { StageProps } from '../kit/Lab.tsx';
import { memo } from '../kit/memo.ts';
import { VariantLab, type VariantLabProps } from '../kit/VariantLab.tsx';
import './splitter.css';

export function StreamSplitter(props: VariantLabProps): JSX.Element {
  return (
    <VariantLab
      {...props}
      stage={SplitterStage}
      label={splitterMessages[props.lang].partitionCount}
      text={(_, { topics }) => topics[0]?.replicas.length}
      longestMs={14_000}
    />
  );
}

/** A record keeps its column from the stream down into its partition, so that the split can be followed by eye. */
function SplitterStage({ player, view }: StageProps): JSX.Element {
  const messages = useMessages(splitterMessages);
  const { facts, result } = useStore(player.$timeline);
  const factsSoFar = facts.slice(0, view.factCount);
  return (
    <div class="oz-splitter" style={{ '--records': result.ledger.length }}>
      <div class="oz-splitter-band" data-band="sent">
        <strong>{messages.sent}</strong>
        <ol class="oz-splitter-row" aria-label={messages.sent}>
          {result.ledger.map(({ id, key, value }) => (
            <li key={id} data-unsent={view.ledger[id] ? undefined : ''}>
              <Cell recordKey={key} value={value} />
              <small>{key}</small>
            </li>
          ))}
        </ol>
      </div>
      <div class="oz-splitter-band" data-band="topic">
        <strong>{messages.topic(view.partitions[0]?.topic ?? '')}</strong>
        {view.partitions.map(({ id, index, replicas }) => (
          <div key={id} class="oz-splitter-lane">
            <b aria-hidden="true">P{index}</b>
            <ol class="oz-splitter-row" aria-label={messages.partition(index)}>
              {replicas[0]?.cells.map(({ record, offset, key, value }) => (
                <li key={record} style={{ gridColumn: record + 1 }}>
                  <Cell offset={offset} recordKey={key} value={value} />
                </li>
              ))}
            </ol>
          </div>
        ))}
      </div>
      {view.consumers.map(({ name, group }) => (
        <Reader key={name} name={name} reads={readingOrder(factsSoFar, view.ledger, group)} ledger={view.ledger} />
      ))}
      <p class="oz-splitter-legend" aria-hidden="true">
        <b>«</b> {messages.overtook}
      </p>
    </div>
  );
}

const Reader = memo(
  ({ name, reads, ledger }: { name: string; reads: ReadInOrder[]; ledger: LedgerEntry[] }): JSX.Element => {
    const messages = useMessages(splitterMessages);
    const [tone, verdict] = reads.some((read) => read.overtookOwnKey.length > 0)
      ? ['bad', messages.keyOrderBroken]
      : reads.some((read) => read.overtook.length > 0)
        ? ['warn', messages.mergedOtherwise]
        : ['good', messages.asSent];
    return (
      <div class="oz-splitter-band" data-band="reader" data-reader={name}>
        <strong>
          {messages.reader(name)}
          {reads.length > 1 && (
            <span class="oz-chip" data-tone={tone}>
              {verdict}
            </span>
          )}
        </strong>
        <ol class="oz-splitter-row" aria-label={messages.reader(name)}>
          {reads.map(({ record, overtook }) => {
            const { key, value, partition } = ledger[record] as LedgerEntry;
            return (
              <li key={record} data-overtook={overtook.length > 0 ? '' : undefined}>
                <Cell recordKey={key} value={value} />
                <small>
                  {overtook.length > 0 && (
                    <span role="img" aria-label={messages.overtook} title={messages.overtook}>
                      «
                    </span>
                  )}
                  P{partition}
                </small>
              </li>
            );
          })}
        </ol>
      </div>
    );
  },
);
