import { type ChangelogEntry, changelogOf } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatDuration } from '../../i18n/format.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import { retentionMessages } from '../../i18n/retention/index.ts';
import { Cell, keyColour } from '../kit/Cell.tsx';
import { TextField } from '../kit/TextField.tsx';
import { onlyLog, writeStep } from '../workbench/only-log.ts';
import { type BenchProps, MoveButton, Workbench, type WorkbenchProps } from '../workbench/Workbench.tsx';
import './retention.css';

const SKIPS_MS = [60_000, 7_200_000, 86_400_000];

export default function Compaction(props: WorkbenchProps): JSX.Element {
  const news = ['segment-rolled', 'appended', 'append-refused', 'log-compacted'] as const;
  return (
    <Workbench
      {...props}
      controls={Controls}
      stage={Changelog}
      news={news}
      quiet={retentionMessages[props.lang].compaction.quiet}
    />
  );
}

function Controls({ view, move }: BenchProps): JSX.Element {
  const lang = useLanguage();
  const labels = useMessages(kitMessages);
  const messages = useMessages(retentionMessages).compaction;
  const [draft, setDraft] = useState({ key: 'lee', value: '75' });
  const write = (value: string | null): void => move(writeStep(view, { key: draft.key || null, value }));
  const submit = (event: Event): void => {
    event.preventDefault();
    write(draft.value);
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
        <button type="submit" class="oz-button oz-primary" data-action="write">
          {messages.write}
        </button>
        <MoveButton action="delete" onPress={() => write(null)}>
          {messages.delete}
        </MoveButton>
      </form>
      <fieldset class="oz-group">
        <legend>{messages.wait}</legend>
        <div class="oz-targets">
          {SKIPS_MS.map((ms) => (
            <MoveButton key={ms} action={`wait-${ms}`} onPress={() => move({ type: 'wait', ms })}>
              {formatDuration(lang, ms)}
            </MoveButton>
          ))}
        </div>
      </fieldset>
    </>
  );
}

function Changelog({ view }: BenchProps): JSX.Element {
  const { compaction: messages, timeline: words } = useMessages(retentionMessages);
  const { replica } = onlyLog(view);
  const entries = changelogOf(replica);
  const byOffset = new Map(entries.map((entry) => [entry.offset, entry]));
  const table = entries.filter(({ standing }) => standing === 'latest');
  return (
    <div class="oz-bench-stage">
      {replica.segments.map(({ baseOffset }, number) => {
        const next = replica.segments[number + 1];
        const length = (next?.baseOffset ?? replica.logEndOffset) - baseOffset;
        return (
          <div key={baseOffset} class="oz-bench-box" data-segment={baseOffset}>
            <div class="oz-bench-head">
              <b>{words.segment(baseOffset)}</b>
              <span class="oz-chip" data-tone={next ? undefined : 'good'}>
                {next ? messages.closed : messages.active}
              </span>
            </div>
            <ol class="oz-bench-cells oz-changelog">
              {Array.from({ length }, (_, index) => baseOffset + index).map((offset) => (
                <Slot key={offset} offset={offset} entry={byOffset.get(offset)} nowMs={view.atMs} />
              ))}
            </ol>
          </div>
        );
      })}
      <p class="oz-bench-note">{messages.table}</p>
      <ul class="oz-changelog-table">
        {table.length === 0 && <li>{messages.noKeys}</li>}
        {table.map(({ key, value, offset }) => (
          <li key={offset} style={{ background: keyColour(key) }}>
            {key} = <b>{value || '""'}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Slot({ offset, entry, nowMs }: { offset: number; entry?: ChangelogEntry; nowMs: number }): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(retentionMessages).compaction;
  if (!entry) {
    return (
      <li data-standing="gap">
        <Cell offset={offset} recordKey={null} value=" " isGhost />
        {messages.gap}
      </li>
    );
  }
  const { key, value, standing, deleteHorizonMs } = entry;
  const hoursLeft = deleteHorizonMs === null ? null : Math.ceil((deleteHorizonMs - nowMs) / 3_600_000);
  return (
    <li data-standing={standing}>
      <Cell offset={offset} recordKey={key} value={value === '' ? '""' : value} />
      {messages.standings[standing]}
      {standing === 'tombstone' && hoursLeft !== null && (
        <span>{hoursLeft > 0 ? messages.left(formatDuration(lang, hoursLeft * 3_600_000)) : messages.due}</span>
      )}
    </li>
  );
}
