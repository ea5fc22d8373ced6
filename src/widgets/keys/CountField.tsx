import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { keysMessages } from '../../i18n/keys/index.ts';
import { numberMessages } from '../../i18n/number/index.ts';
import { readNumber } from '../../i18n/typed-number.ts';
import { Button } from '../kit/Button.tsx';
import './keys.css';

interface CountFieldProps {
  label: string;
  value: number;
  max: number;
  onChange(value: number): void;
}

/** A partition count, typed or stepped. What can't be read is refused, and the last good count stays in force. */
export function CountField({ label, value, max, onChange }: CountFieldProps): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(keysMessages);
  const [draft, setDraft] = useState<string | null>(null);
  const limits = { integer: true, min: 1, max };
  const reading = draft === null ? null : readNumber(lang, draft, limits);
  const type = (text: string): void => {
    const typed = readNumber(lang, text, limits);
    setDraft(text);
    if (typed.ok) onChange(typed.value);
  };
  const stepButton = (next: number, sign: string, name: string): JSX.Element => {
    const step = (): void => {
      setDraft(null);
      onChange(next);
    };
    return (
      <Button aria-label={name} isOff={next < 1 || next > max} onClick={step}>
        {sign}
      </Button>
    );
  };
  return (
    <fieldset class="oz-group oz-count">
      <legend>{label}</legend>
      <div>
        {stepButton(value - 1, '−', messages.fewer(label))}
        <input
          class="oz-input"
          aria-label={label}
          aria-invalid={reading?.ok === false}
          inputMode="numeric"
          autocomplete="off"
          value={draft ?? value}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={() => setDraft(null)}
        />
        {stepButton(value + 1, '+', messages.more(label))}
      </div>
      {reading?.ok === false && (
        <p class="oz-refusal" role="alert">
          {numberMessages[lang][reading.reason](limits)}
        </p>
      )}
    </fieldset>
  );
}
