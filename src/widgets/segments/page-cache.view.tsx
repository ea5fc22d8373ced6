import { CACHED_RECORDS, pageCacheUse } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { segmentsMessages } from '../../i18n/segments/index.ts';
import { firstLog } from '../disk/first-log.ts';
import { write } from '../disk/moves.tsx';
import { Button } from '../kit/Button.tsx';
import type { StageProps } from '../kit/Controls.tsx';
import { Icon } from '../kit/Icon.tsx';
import { partName } from '../kit/part.ts';
import { factsSoFar } from '../player/playback.ts';
import type { DrawnRun, View } from '../stage/view.ts';

const COLUMNS = 20;
const LABEL_EVERY = 5;
const BURST = 10;
const PACE_MS = 100;

/** Which of the log's newest records are in memory, and where each consumer got each of them. */
function PageCache({ player, view }: DrawnRun): JSX.Element | null {
  const messages = useMessages(segmentsMessages).cache;
  const log = firstLog(view);
  if (!log) return null;
  const { cached, reads } = pageCacheUse(factsSoFar(player, view), CACHED_RECORDS);
  const first = Math.max(0, log.replica.logEndOffset - COLUMNS);
  const records = new Map(log.replica.cells.map(({ offset, record }) => [offset, record]));
  const columns = Array.from({ length: COLUMNS }, (_, index) => first + index).map((offset) => ({
    offset,
    record: records.get(offset),
  }));
  return (
    <div class="oz-store oz-cache" style={{ '--columns': COLUMNS }}>
      <div class="oz-store-box" data-part="cache">
        <p class="oz-store-head">
          <b>{messages.log}</b>
          <span class="oz-cache-key">
            <i data-state="cached" /> {messages.cached} <i data-state="evicted" /> {messages.evicted}
          </span>
        </p>
        <div class="oz-cache-row" aria-hidden="true">
          {columns.map(({ offset, record }) => (
            <i
              key={offset}
              data-state={record === undefined ? undefined : cached.includes(record) ? 'cached' : 'evicted'}
            />
          ))}
          {columns.map(({ offset }) => (
            <code key={`label ${offset}`}>{offset % LABEL_EVERY === 0 && offset}</code>
          ))}
        </div>
        <p class="oz-store-note">{messages.model(CACHED_RECORDS)}</p>
      </div>
      {view.consumers.map(({ name }) => {
        const own = reads.filter(({ consumer }) => consumer === name);
        const misses = own.filter(({ isHit }) => !isHit).length;
        return (
          <div key={name} class="oz-store-box" data-part={partName('consumer', name)}>
            <p class="oz-store-head">
              <code class="oz-cache-reader">
                <Icon name="bookmark" /> {name}
              </code>
              <span>{messages.hits(own.length - misses)}</span>
              <strong data-misses={misses}>{messages.misses(misses)}</strong>
            </p>
            <div class="oz-cache-row" aria-hidden="true">
              {columns.map(({ offset, record }) => {
                const read = own.findLast((item) => item.record === record);
                return (
                  <i
                    key={offset}
                    data-state={read && (read.isHit ? 'hit' : 'miss')}
                    data-last={read && read === own.at(-1)}
                  >
                    {read && <Icon name={read.isHit ? 'check' : 'cross'} />}
                  </i>
                );
              })}
            </div>
          </div>
        );
      })}
    </div>
  );
}

function Moves(props: StageProps): JSX.Element {
  const messages = useMessages(segmentsMessages).cache;
  return (
    <>
      {props.view.consumers.map(({ name: by, isReading }) => (
        <Button
          key={by}
          data-action={`stall-${by}`}
          onClick={() =>
            props.player.act(isReading ? { type: 'pause', by } : { type: 'consume', by, everyMs: PACE_MS })
          }
        >
          {(isReading ? messages.stall : messages.resume)(by)}
        </Button>
      ))}
      <Button data-action="write" onClick={() => write(props, { count: BURST, everyMs: 5 * PACE_MS })}>
        {messages.write(BURST)}
      </Button>
    </>
  );
}

export const view: View = { Run: PageCache, Controls: Moves };
