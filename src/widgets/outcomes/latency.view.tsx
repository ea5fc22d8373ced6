import { useStore } from '@nanostores/preact';
import type { LedgerEntry } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatDuration } from '../../i18n/format.ts';
import { outcomeMessages } from '../../i18n/outcomes/index.ts';
import { Icon } from '../kit/Icon.tsx';
import type { Lane, View } from '../stage/view.ts';
import { subjectOf } from './subject.ts';

/** How long after its send the watermark passed the record. */
function visibleAfterMs({ player }: Lane, { id, sentAtMs }: LedgerEntry): number | undefined {
  const passed = player.$timeline
    .get()
    .facts.find((fact) => fact.type === 'watermark-advanced' && fact.records.includes(id));
  return passed && passed.atMs - sentAtMs;
}

function Bar({ lane, record, scaleMs }: { lane: Lane; record: number; scaleMs: number }): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(outcomeMessages);
  const nowMs = useStore(lane.player.$atMs);
  const entry = lane.view.ledger[record];
  const sinceMs = entry ? Math.max(0, Math.floor(nowMs) - entry.sentAtMs) : 0;
  const waitedMs = entry?.latencyMs ?? sinceMs;
  const visibleMs = entry && visibleAfterMs(lane, entry);
  const isVisible = visibleMs !== undefined && visibleMs <= sinceMs;
  return (
    <>
      <strong>{lane.label}</strong>
      <b>{entry && formatDuration(lang, waitedMs)}</b>
      <div class="oz-latency-track">
        <i data-result={entry?.result} style={{ '--share': Math.min(1, waitedMs / scaleMs) }} />
        {isVisible && <u style={{ '--share': visibleMs / scaleMs }} />}
      </div>
      <span>
        {entry && (
          <>
            <Icon name={entry.result === 'pending' ? 'wait' : entry.result === 'failed' ? 'cross' : 'check'} />
            {messages.results[entry.result]}
          </>
        )}
      </span>
      <em>{isVisible && messages.visible(formatDuration(lang, visibleMs))}</em>
    </>
  );
}

/** One record's wait in each run, as bars on one scale. */
function Latencies({ lanes }: { lanes: Lane[] }): JSX.Element {
  const messages = useMessages(outcomeMessages);
  const record = subjectOf(lanes)?.id ?? 0;
  const spansMs = lanes.flatMap((lane) => {
    const entry = lane.player.$timeline.get().result.ledger[record];
    return entry ? [entry.latencyMs ?? 0, visibleAfterMs(lane, entry) ?? 0] : [];
  });
  return (
    <div class="oz-latency">
      <p>{messages.waited}</p>
      {lanes.map((lane, index) => (
        <div key={index} data-part={`lane:${index}`}>
          <Bar lane={lane} record={record} scaleMs={Math.max(1, ...spansMs)} />
        </div>
      ))}
    </div>
  );
}

export const view: View = { Lanes: Latencies };
