import { type ByteField, utf8 } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatBytes } from '../../i18n/format.ts';
import { recordBytesMessages } from '../../i18n/record-bytes/index.ts';
import { recordPartsMessages } from '../../i18n/record-parts/index.ts';
import { hex, isText, valueText } from './field-text.ts';
import type { OpenedRecord } from './opened-record.ts';

export interface BatchFieldsProps {
  record: OpenedRecord;
  /** The same batch's header under the experiment's own settings, to mark what the learner's setting changed. */
  before: readonly ByteField[];
}

/** The batch's header and one of its records, in the order of the file, with the chosen field explained. */
export function BatchFields({ record: { batch, offset }, before }: BatchFieldsProps): JSX.Element {
  const messages = { ...useMessages(recordPartsMessages), ...useMessages(recordBytesMessages) };
  const [wanted, setWanted] = useState<ByteField['name']>('key');
  const own = batch.records.find((record) => record.offset === offset)?.fields ?? [];
  const named = (name: string): ByteField | undefined => [...batch.header, ...own].find((field) => field.name === name);
  // A null or empty text has no bytes, and its length is what says so.
  const chosen = named(wanted) ?? named(`${wanted}Length`) ?? named('headersCount');
  const group = (legend: string, fields: readonly ByteField[], isHeader: boolean): JSX.Element => (
    <fieldset class="oz-group oz-bytes-fields">
      <legend>{legend}</legend>
      {fields.map((field, index) => {
        const isChanged = isHeader && field.value !== before[index]?.value;
        return (
          <button
            type="button"
            key={index}
            data-field={field.name}
            data-share={isHeader ? 'header' : isText(field) ? 'data' : 'framing'}
            aria-pressed={field.name === chosen?.name}
            onClick={() => setWanted(field.name)}
          >
            <small>{field.name === 'recordAttributes' ? 'attributes' : field.name}</small>
            <code>{hex(field.bytes)}</code>
            {isChanged && <em>{messages.changed}</em>}
          </button>
        );
      })}
    </fieldset>
  );
  return (
    <div>
      {group(messages.batchHeader, batch.header, true)}
      {group(messages.record(offset), own, false)}
      {chosen && <FieldDetail field={chosen} />}
    </div>
  );
}

function FieldDetail({ field }: { field: ByteField }): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(recordBytesMessages);
  return (
    <div class="oz-bytes-detail" aria-live="polite">
      <p>
        <code>
          <b>{field.name === 'recordAttributes' ? 'attributes' : field.name}</b> = {valueText(field)}
        </code>{' '}
        <span class="oz-chip">{formatBytes(lang, field.bytes.length)}</span>
      </p>
      {isText(field) && (
        <p class="oz-bytes-letters">
          {[...String(field.value)].map((letter, index) => (
            <span key={index}>
              {letter === ' ' ? '␣' : letter} <code>{hex(utf8(letter))}</code>
            </span>
          ))}
        </p>
      )}
      <p>{messages.fields[field.name]}</p>
    </div>
  );
}
