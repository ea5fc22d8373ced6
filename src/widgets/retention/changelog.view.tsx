import { changelogOf } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatDuration } from '../../i18n/format.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import { retentionMessages } from '../../i18n/retention/index.ts';
import { firstLog, offsetsGiven } from '../disk/first-log.ts';
import { type LogCell, LogCells, readersOf } from '../disk/LogCells.tsx';
import { SkipButton, write } from '../disk/moves.tsx';
import { Button } from '../kit/Button.tsx';
import { keyColour } from '../kit/Cell.tsx';
import type { StageProps } from '../kit/Controls.tsx';
import { partName } from '../kit/part.ts';
import { TextField } from '../kit/TextField.tsx';
import { factsSoFar } from '../player/playback.ts';
import type { DrawnRun, View } from '../stage/view.ts';

const HOUR_MS = 3_600_000;
const SKIPS_MS = [2 * HOUR_MS, 24 * HOUR_MS];
const MOST_KEYS = 12;

type Table = Map<string, string>;

/** What an application has after applying these records in order. */
function tableOf(records: readonly Pick<LogCell, 'key' | 'value'>[]): Table {
  const table: Table = new Map();
  for (const { key, value } of records) {
    if (key === null) continue;
    if (value === null) table.delete(key);
    else table.set(key, value);
  }
  return table;
}

/** With `truth`, a key that it no longer has is marked. */
function Rows({
  title,
  part,
  table,
  truth,
}: {
  title: string;
  part: string;
  table: Table;
  truth?: Table;
}): JSX.Element {
  const messages = useMessages(retentionMessages).compaction;
  return (
    <div class="oz-changelog-table" data-part={part}>
      <b>{title}</b>
      <ul>
        {table.size === 0 && <li>{messages.noKeys}</li>}
        {[...table.keys()]
          .sort()
          .slice(0, MOST_KEYS)
          .map((key) => {
            const isStale = truth !== undefined && !truth.has(key);
            return (
              <li key={key} style={{ '--fill': keyColour(key) }} data-stale={isStale ? '' : undefined}>
                {key}={table.get(key) || '""'}
                {isStale && <small>{messages.stale}</small>}
              </li>
            );
          })}
        {table.size > MOST_KEYS && <li>…</li>}
      </ul>
    </div>
  );
}

/** A compacted log on either side of the cleaner's reach, the table that it stands for, and each consumer's copy. */
function Changelog({ player, view }: DrawnRun): JSX.Element | null {
  const lang = useLanguage();
  const messages = useMessages(retentionMessages).compaction;
  const log = firstLog(view);
  if (!log) return null;
  const { segments, logEndOffset } = log.replica;
  const activeOffset = segments.at(-1)?.baseOffset ?? 0;
  const entries = changelogOf(log.replica);
  const kept = new Set(entries.map(({ offset }) => offset));
  const cells: LogCell[] = [
    ...entries.map(({ deleteHorizonMs, ...entry }) => {
      const hoursLeft = deleteHorizonMs === null ? null : Math.ceil((deleteHorizonMs - view.atMs) / HOUR_MS);
      const wait =
        hoursLeft !== null && (hoursLeft > 0 ? messages.left(formatDuration(lang, hoursLeft * HOUR_MS)) : messages.due);
      return { ...entry, words: wait || messages.standings[entry.standing] };
    }),
    ...[...offsetsGiven(factsSoFar(player, view), log)]
      .filter(([, offset]) => !kept.has(offset) && offset < logEndOffset)
      .map(([record, offset]) => {
        const { key = null, value = null } = view.ledger[record] ?? {};
        return { offset, key, value, isGhost: true, standing: 'gap', words: messages.gap };
      }),
  ].sort((a, b) => a.offset - b.offset);
  const table = tableOf(entries);
  const readers = readersOf(view, log);
  return (
    <div class="oz-store oz-changelog" data-read={view.consumers.length > 0 ? '' : undefined}>
      {(['closed', 'active'] as const).map((side) => (
        <div key={side} class="oz-store-box" data-side={side} data-current={String(side === 'active')}>
          <b>{messages[side]}</b>
          <LogCells
            cells={cells.filter(({ offset }) => offset >= activeOffset === (side === 'active'))}
            readers={readers}
            logEndOffset={logEndOffset}
          />
        </div>
      ))}
      <Rows title={messages.table} part="table" table={table} />
      {view.consumers.map(({ name, read }) => (
        <Rows
          key={name}
          title={messages.copy(name)}
          part={partName('consumer', name)}
          table={tableOf(read.flatMap(({ record }) => view.ledger[record] ?? []))}
          truth={table}
        />
      ))}
    </div>
  );
}

function Moves(props: StageProps): JSX.Element {
  const labels = useMessages(kitMessages);
  const messages = useMessages(retentionMessages).compaction;
  const [draft, setDraft] = useState({ key: 'ann', value: '55' });
  const writeValue = (value: string | null): void => write(props, { key: draft.key || null, value, size: undefined });
  const submit = (event: Event): void => {
    event.preventDefault();
    writeValue(draft.value);
  };
  return (
    <>
      <form class="oz-compose oz-changelog-form" onSubmit={submit}>
        {(['key', 'value'] as const).map((field) => (
          <TextField
            key={field}
            name={field}
            label={labels[field]}
            value={draft[field]}
            placeholder={field === 'key' ? 'null' : undefined}
            onChange={(text) => setDraft({ ...draft, [field]: text })}
          />
        ))}
        <button type="submit" class="oz-button" data-action="write">
          {messages.write}
        </button>
        <Button data-action="delete" onClick={() => writeValue(null)}>
          {messages.delete}
        </Button>
      </form>
      {SKIPS_MS.map((ms) => (
        <SkipButton key={ms} player={props.player} ms={ms} />
      ))}
    </>
  );
}

export const view: View = { Run: Changelog, Controls: Moves };
