import { type ByteField, bytesOf } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatBytes } from '../../i18n/format.ts';
import { recordPartsMessages } from '../../i18n/record-parts/index.ts';
import type { DrawnRun, View } from '../stage/view.ts';
import { hex, sharesOf, timeText } from './field-text.ts';
import { finalLog, openRecord } from './opened-record.ts';

function Part({ label, fields }: { label: string; fields: ByteField[] }): JSX.Element {
  return (
    <div data-empty={fields.length === 0 || undefined}>
      <dt>{label}</dt>
      <dd>
        <b>{fields.map(({ value }) => value).join('=') || '—'}</b>
        <span>{hex(bytesOf(fields))}</span>
      </dd>
    </div>
  );
}

/** The newest record's four parts, and under them what each record so far takes on disk. */
function RecordParts({ player, view }: DrawnRun): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(recordPartsMessages);
  const timeline = player.$timeline.get();
  const written = view.partitions[0]?.replicas[0]?.cells.length ?? 0;
  const records = (finalLog(timeline)?.cells ?? []).flatMap(({ offset }) => openRecord(timeline, offset) ?? []);
  const newest = records[written - 1];
  const fields = newest?.batch.records.find(({ offset }) => offset === newest.offset)?.fields ?? [];
  const named = (...names: ByteField['name'][]): ByteField[] => fields.filter(({ name }) => names.includes(name));
  const rows = records.map(({ batch }) => sharesOf(batch));
  const totalOf = (shares: (typeof rows)[number]): number => shares.reduce((sum, [, bytes]) => sum + bytes, 0);
  // Shown with the last record, so that the first doesn't give the total away.
  const areSizesOut = written === records.length;
  return (
    <div class="oz-parts">
      <p>{newest && messages.record(newest.offset)}</p>
      <dl>
        <Part label={messages.key} fields={named('key')} />
        <Part label={messages.value} fields={named('value')} />
        <div>
          <dt>{messages.timestamp}</dt>
          <dd>
            <b>{newest && timeText(newest.createdAtMs)}</b>
          </dd>
        </div>
        <Part label={messages.headers} fields={named('headerKey', 'headerValue')} />
      </dl>
      <p>{messages.onDisk}</p>
      {rows.map((shares, index) => (
        <div key={index} class="oz-parts-batch" data-unwritten={index >= written || undefined}>
          <div style={{ '--share': totalOf(shares) / Math.max(...rows.map(totalOf)) }}>
            {shares.map(([share, bytes]) => (
              <i key={share} data-share={areSizesOut ? share : undefined} style={{ flexGrow: bytes }}>
                {areSizesOut && bytes}
              </i>
            ))}
          </div>
          <b>{areSizesOut ? formatBytes(lang, totalOf(shares)) : '?'}</b>
        </div>
      ))}
      <ul data-unwritten={!areSizesOut || undefined}>
        {rows[0]?.map(([share]) => (
          <li key={share}>
            <i data-share={share} />
            {messages.shares[share]}
          </li>
        ))}
      </ul>
    </div>
  );
}

export const view: View = { Run: RecordParts };
