import type { SendStep } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useMessages } from '../../i18n/context.ts';
import { recordBytesMessages } from '../../i18n/record-bytes/index.ts';
import { recordPartsMessages } from '../../i18n/record-parts/index.ts';
import { Button } from '../kit/Button.tsx';
import { TextField } from '../kit/TextField.tsx';

export type Draft = Pick<SendStep, 'key' | 'value' | 'headers'>;

const LONGEST_TYPED = 80;
const BATCH_RECORDS = 3;

export interface RecordFormProps {
  /** How many more records fit. */
  room: number;
  fullText: string;
  onAppend(batch: Draft[]): void;
  onReset(): void;
}

export function RecordForm({ room, fullText, onAppend, onReset }: RecordFormProps): JSX.Element {
  const messages = { ...useMessages(recordPartsMessages), ...useMessages(recordBytesMessages) };
  const [text, setText] = useState({ ...messages.sample, headerName: '', headerValue: '' });
  const [isNull, setIsNull] = useState({ key: false, value: false });
  const append = (count: number): void => {
    const draft: Draft = {
      key: isNull.key ? null : text.key,
      value: isNull.value ? null : text.value,
      headers: text.headerName || text.headerValue ? { [text.headerName]: text.headerValue } : {},
    };
    if (count <= room) onAppend(Array.from({ length: count }, () => draft));
  };
  const input = (field: keyof typeof text, isOff = false): JSX.Element => (
    <TextField
      name={field}
      label={messages[field]}
      value={isOff ? 'null' : text[field]}
      isOff={isOff}
      maxLength={LONGEST_TYPED}
      onChange={(typed) => setText({ ...text, [field]: typed })}
    />
  );
  return (
    <form
      class="oz-bytes-form"
      onSubmit={(event) => {
        event.preventDefault();
        append(1);
      }}
    >
      {(['key', 'value'] as const).map((field) => (
        <div key={field} class="oz-bytes-nullable">
          {input(field, isNull[field])}
          <Button
            aria-label={messages.isNull(messages[field])}
            aria-pressed={isNull[field]}
            onClick={() => setIsNull({ ...isNull, [field]: !isNull[field] })}
          >
            null
          </Button>
        </div>
      ))}
      {input('headerName')}
      {input('headerValue')}
      <div class="oz-bytes-buttons">
        <button type="submit" class="oz-button oz-primary" aria-disabled={room < 1}>
          {messages.append}
        </button>
        <Button isOff={room < BATCH_RECORDS} onClick={() => append(BATCH_RECORDS)}>
          {messages.appendThree}
        </Button>
        <Button icon="reset" label={messages.reset} onClick={onReset} />
      </div>
      {room < BATCH_RECORDS && <p role="status">{fullText}</p>}
    </form>
  );
}
