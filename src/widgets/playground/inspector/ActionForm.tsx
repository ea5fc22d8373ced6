import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLanguage } from '../../../i18n/context.ts';
import { type ActionName, playgroundMessages } from '../../../i18n/playground/index.ts';
import type { NumberLimits } from '../../../i18n/typed-number.ts';
import { TextField } from '../../kit/TextField.tsx';
import { Select } from '../forms/Select.tsx';
import { typedMs, typedNumber } from '../forms/typed.ts';

export interface ActionField {
  name: string;
  label: string;
  /** A number that starts empty may stay so. */
  first: string;
  placeholder?: string;
  options?: readonly string[];
  number?: NumberLimits;
  ms?: NumberLimits;
  /** The words for an option. */
  text?(option: string): string;
}

export interface Answers {
  texts: Record<string, string>;
  numbers: Record<string, number>;
}

export interface ActionFormProps {
  name: ActionName;
  /** Given as a function, the fields follow what has been chosen so far. */
  fields: ActionField[] | ((texts: Answers['texts']) => ActionField[]);
  isOpen?: boolean;
  onSubmit(answers: Answers, refuse: (reason: string) => void): void;
}

/** An action that needs a few values first. */
export function ActionForm({ name, fields: given, isOpen, onSubmit }: ActionFormProps): JSX.Element {
  const lang = useLanguage();
  const { actions, inspector } = playgroundMessages[lang];
  const [title, text] = actions[name];
  const [drafts, setDrafts] = useState<Answers['texts']>({});
  const [error, setError] = useState<string | null>(null);
  const fields = typeof given === 'function' ? given(drafts) : given;
  const texts = Object.fromEntries(fields.map((field) => [field.name, drafts[field.name] ?? field.first]));
  const submit = (event: Event): void => {
    event.preventDefault();
    const numbers: Answers['numbers'] = {};
    for (const { name, label, first, number, ms } of fields) {
      const [limits, typed] = [number ?? ms, texts[name] ?? ''];
      if (!limits || (first === '' && typed.trim() === '')) continue;
      const read = (ms ? typedMs : typedNumber)(lang, typed, limits);
      if (read.error !== undefined) {
        setError(`${label}: ${read.error}`);
        return;
      }
      numbers[name] = read.value;
    }
    setError(null);
    onSubmit({ texts, numbers }, setError);
  };
  return (
    <details class="oz-pg-action-form" data-form={name} open={isOpen}>
      <summary class="oz-pg-card">
        <strong>{title}</strong> <span>{text}</span>
      </summary>
      <form onSubmit={submit}>
        {fields.map(({ name, label, placeholder, options, text }) => {
          const shared = {
            name,
            label,
            value: texts[name] ?? '',
            onChange: (value: string) => setDrafts({ ...drafts, [name]: value }),
          };
          return options ? (
            <Select key={name} {...shared} options={options} text={text} />
          ) : (
            <TextField key={name} {...shared} placeholder={placeholder} />
          );
        })}
        <button type="submit" class="oz-button oz-primary" data-action={name}>
          {name === 'send' ? title : inspector.submit}
        </button>
        {error && (
          <p class="oz-refusal" role="alert">
            {error}
          </p>
        )}
      </form>
    </details>
  );
}
