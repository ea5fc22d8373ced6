import { useStore } from '@nanostores/preact';
import type { InputKind } from '@offset-zero/sim';
import type { JSX, RefObject } from 'preact';
import { useMessages } from '../../../i18n/context.ts';
import { importMessages } from '../../../i18n/import/index.ts';
import { Button } from '../../kit/Button.tsx';
import { FilePicker } from '../../kit/FilePicker.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { exampleText } from './example.ts';
import { $files, $pasted, addSource } from './sources.ts';

const NAMES: Record<InputKind, string> = {
  listing: 'kafka-topics.sh --describe',
  broker: 'server.properties',
  producer: 'producer.properties',
};
/** A browser takes seconds to lay out more than this in a field, so such a paste is kept as a file. */
const LONGEST_SHOWN = 200_000;

interface SourceFieldsProps {
  /** The kinds that have been recognised. */
  found: ReadonlySet<InputKind>;
  field: RefObject<HTMLTextAreaElement>;
  onFiles(files: File[]): void;
}

export function SourceFields({ found, field, onFiles }: SourceFieldsProps): JSX.Element {
  const messages = useMessages(importMessages);
  const pasted = useStore($pasted);
  const files = useStore($files);

  const isEmpty = pasted === '' && files.length === 0;
  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text') ?? '';
    const copied = text === '' ? [...(event.clipboardData?.files ?? [])] : [];
    if (text.length <= LONGEST_SHOWN && copied.length === 0) return;
    event.preventDefault();
    if (copied.length > 0) onFiles(copied);
    else addSource({ name: `${messages.pasted} (${files.length + 2})`, text });
  };
  const fill = (): void => {
    $pasted.set(isEmpty ? exampleText() : '');
    $files.set([]);
  };
  return (
    <>
      <p>{messages.intro}</p>
      <ul class="oz-import-kinds">
        {(Object.keys(NAMES) as InputKind[]).map((kind) => (
          <li key={kind} data-kind={kind} data-found={found.has(kind) ? '' : undefined}>
            <code>{NAMES[kind]}</code>
            <span>{messages.gives[kind]}</span>
            {found.has(kind) && <Icon name="check" />}
          </li>
        ))}
      </ul>
      <label class="oz-field">
        <span>{messages.paste}</span>
        {/* A browser would write a form's text to disk, and some spelling checkers send it away. */}
        <textarea
          class="oz-input"
          ref={field}
          rows={7}
          wrap="off"
          value={pasted}
          placeholder={
            'Topic: orders  Partition: 0  Leader: 1  Replicas: 1,2,3  Isr: 1,2,3\n\nmin.insync.replicas=2\n\nacks=all'
          }
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck={false}
          onInput={(event) => $pasted.set(event.currentTarget.value)}
          onPaste={onPaste}
        />
      </label>
      <div class="oz-import-row">
        <FilePicker data-do="pick" multiple onFiles={(...picked) => onFiles(picked)}>
          {messages.pick}
        </FilePicker>
        <span class="oz-import-drop">{messages.orDrop}</span>
        <Button data-do={isEmpty ? 'example' : 'clear'} onClick={fill}>
          {isEmpty ? messages.example : messages.clear}
        </Button>
      </div>
      {files.length > 0 && (
        <ul class="oz-import-files">
          {files.map((file) => (
            <li key={file.name}>
              <code>{file.name}</code>
              <button
                type="button"
                aria-label={messages.remove(file.name)}
                onClick={() => {
                  $files.set(files.filter((other) => other !== file));
                  field.current?.focus({ preventScroll: true });
                }}
              >
                <Icon name="cross" />
              </button>
            </li>
          ))}
        </ul>
      )}
      <p class="oz-import-quiet">{messages.privacy}</p>
    </>
  );
}
