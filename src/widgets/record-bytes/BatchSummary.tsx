import type { EncodedBatch } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatBytes } from '../../i18n/format.ts';
import { recordBytesMessages } from '../../i18n/record-bytes/index.ts';
import { recordPartsMessages } from '../../i18n/record-parts/index.ts';
import { sharesOf, timeText } from './field-text.ts';
import type { OpenedRecord } from './opened-record.ts';

export function BatchSize({ batch }: { batch: EncodedBatch }): JSX.Element {
  const lang = useLanguage();
  const messages = { ...useMessages(recordPartsMessages), ...useMessages(recordBytesMessages) };
  const shares = sharesOf(batch);
  const total = shares.reduce((sum, [, bytes]) => sum + bytes, 0);
  return (
    <div class="oz-bytes-size">
      <strong role="status">
        {messages.total}: {formatBytes(lang, total)}
      </strong>
      <div aria-hidden="true">
        {shares.map(([share, bytes]) => bytes > 0 && <i key={share} data-share={share} style={{ flexGrow: bytes }} />)}
      </div>
      <ul>
        {shares.map(([share, bytes]) => (
          <li key={share}>
            <i data-share={share} />
            {messages.shares[share]} <b>{bytes}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function RecordTimes({ record }: { record: OpenedRecord }): JSX.Element {
  const messages = useMessages(recordBytesMessages);
  const time = (label: string, unixMs: number, isSeen: boolean): JSX.Element => (
    <div data-seen={isSeen}>
      <dt>{label}</dt>
      <dd>
        <code>{timeText(unixMs)}</code>
        <span>{isSeen && `↑ ${messages.consumerSees}`}</span>
      </dd>
    </div>
  );
  return (
    <dl class="oz-bytes-times">
      {time(messages.createdAt, record.createdAtMs, !record.isAppendTime)}
      {time(messages.appendedAt, record.appendedAtMs, record.isAppendTime)}
    </dl>
  );
}
