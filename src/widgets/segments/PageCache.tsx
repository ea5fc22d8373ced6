import { useStore } from '@nanostores/preact';
import { pageCacheUse } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { segmentsMessages } from '../../i18n/segments/index.ts';
import { Choice } from '../kit/Choice.tsx';
import { Icon } from '../kit/Icon.tsx';
import { useCarriedState } from '../player/hooks.ts';
import { Lab, type LabProps, type StageProps } from '../run/Lab.tsx';
import { onlyLog } from '../workbench/only-log.ts';
import { MoveButton } from '../workbench/Workbench.tsx';
import './segments.css';

const CAPACITIES = [4, 8, 20];
const FIRST_CAPACITY = 8;
const RESUMED_EVERY_MS = 100;
const LABEL_EVERY = 5;

export default function PageCache(props: LabProps): JSX.Element {
  return <Lab {...props} stage={CacheStage} hasLedger={false} />;
}

function CacheStage({ player, view }: StageProps): JSX.Element {
  const messages = useMessages(segmentsMessages).cache;
  const { facts, result } = useStore(player.$timeline);
  const [capacity, setCapacity] = useCarriedState('page-cache-capacity', FIRST_CAPACITY);
  const { cached, reads } = pageCacheUse(facts.slice(0, view.factCount), capacity);
  const { cells } = onlyLog(view).replica;
  const columns = result.ledger.map((_, offset) => cells[offset]?.record);
  const [tail] = view.consumers;
  return (
    <div class="oz-bench-stage oz-cache" style={{ '--columns': columns.length }}>
      <div class="oz-bench-box">
        <div class="oz-bench-head">
          <b>{messages.log}</b>
          <span class="oz-cache-key oz-bench-note">
            <i data-state="cached" /> {messages.cached(cached.length)}
          </span>
          <span class="oz-cache-key oz-bench-note">
            <i data-state="evicted" /> {messages.evicted(cells.length - cached.length)}
          </span>
        </div>
        <div class="oz-cache-row" aria-hidden="true">
          {columns.map((record, offset) => (
            <i
              key={offset}
              data-state={record === undefined ? undefined : cached.includes(record) ? 'cached' : 'evicted'}
            />
          ))}
          {columns.map((_, offset) => (
            <code key={`label ${offset}`}>{offset % LABEL_EVERY === 0 && offset}</code>
          ))}
        </div>
      </div>
      {view.consumers.map(({ name }) => {
        const own = reads.filter(({ consumer }) => consumer === name);
        const hits = own.filter(({ isHit }) => isHit).length;
        return (
          <div key={name} class="oz-bench-box" data-reader={name}>
            <div class="oz-bench-head">
              <code class="oz-cache-reader">{name}</code>
              <span class="oz-chip" data-tone="good" data-count="hits">
                <Icon name="check" /> {messages.hits(hits)}
              </span>
              <span class="oz-chip" data-tone={own.length > hits ? 'warn' : undefined} data-count="misses">
                <Icon name="cross" /> {messages.misses(own.length - hits)}
              </span>
            </div>
            <div class="oz-cache-row" aria-hidden="true">
              {columns.map((record, offset) => {
                const read = own.findLast((item) => item.record === record);
                return (
                  <i key={offset} data-state={read && (read.isHit ? 'hit' : 'miss')}>
                    {read && <Icon name={read.isHit ? 'check' : 'cross'} />}
                  </i>
                );
              })}
            </div>
          </div>
        );
      })}
      <div class="oz-controls">
        <Choice label={messages.capacity} options={CAPACITIES} value={capacity} onChange={setCapacity} />
        {tail && (
          <MoveButton
            action="stall"
            isOff={view.atMs < 0}
            onPress={() =>
              player.act(
                tail.isReading
                  ? { type: 'pause', by: tail.name }
                  : { type: 'consume', by: tail.name, everyMs: RESUMED_EVERY_MS },
              )
            }
          >
            {(tail.isReading || view.atMs < 0 ? messages.stall : messages.resume)(tail.name)}
          </MoveButton>
        )}
      </div>
    </div>
  );
}
