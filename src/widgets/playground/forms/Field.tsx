import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import type { Typed } from './typed.ts';

const LONGEST_TYPED = 249;

/** Why a text was refused, or null if it was taken. */
export type Refused = string | null | Promise<string | null>;

export interface FieldProps {
  name: string;
  label: ComponentChildren;
  value: string;
  /** Given, the field is a list to choose from. */
  options?: readonly string[];
  placeholder?: string;
  commit(text: string): Refused;
  /** Shown under it, as its description. */
  children?: ComponentChildren;
}

/** The `commit` of a field whose text must be read first. */
export function whenRead<Value>(typed: Typed<Value>, use: (value: Value) => Refused): Refused {
  return typed.error ?? use(typed.value);
}

/** A value that takes effect on Enter or on leaving the field. Refused text stays, with the reason, until Escape. */
export function Field({ name, label, value, options, placeholder, commit, children }: FieldProps): JSX.Element {
  const id = useId();
  const [draft, setDraft] = useState<string | null>(null);
  const [error, setError] = useState<string | null>(null);
  const drop = (): void => {
    setDraft(null);
    setError(null);
  };
  useLayoutEffect(drop, [value]);
  const finish = async (text: string): Promise<void> => {
    const refusal = text.trim() === value ? null : await commit(text.trim());
    setError(refusal);
    setDraft(refusal === null || options ? null : text);
  };
  const shared = {
    id,
    name,
    class: 'oz-input',
    value: draft ?? value,
    'aria-invalid': error !== null,
    'aria-describedby': `${id}-about`,
  };
  const choose = ({ currentTarget }: { currentTarget: HTMLSelectElement }): void => {
    const chosen = currentTarget.value;
    // If it is refused for the same reason again, nothing renders and the list must not keep it.
    currentTarget.value = value;
    finish(chosen);
  };
  return (
    <div class="oz-pg-field">
      <label for={id}>{label}</label>
      {options ? (
        <select {...shared} onChange={choose}>
          {options.map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
      ) : (
        <input
          {...shared}
          placeholder={placeholder}
          maxLength={LONGEST_TYPED}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
          onChange={({ currentTarget }) => finish(currentTarget.value)}
          onKeyDown={({ key }) => key === 'Escape' && drop()}
        />
      )}
      <div id={`${id}-about`}>
        {error && (
          <p class="oz-refusal" role="alert">
            {error}
          </p>
        )}
        {children}
      </div>
    </div>
  );
}
