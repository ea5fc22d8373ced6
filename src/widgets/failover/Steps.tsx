import type { JSX } from 'preact';
import { failoverMessages } from '../../i18n/failover/index.ts';
import type { Language } from '../../i18n/language.ts';
import './failover.css';

interface StepsProps {
  lang: Language;
  step: number;
  total: number;
  onChange(step: number): void;
}

export function Steps({ lang, step, total, onChange }: StepsProps): JSX.Element {
  const messages = failoverMessages[lang];
  const button = (control: 'back' | 'next', to: number): JSX.Element => {
    const isPossible = to >= 0 && to < total;
    return (
      <button
        type="button"
        class={control === 'next' && isPossible ? 'oz-button oz-primary' : 'oz-button'}
        data-control={control}
        aria-disabled={!isPossible}
        onClick={() => isPossible && onChange(to)}
      >
        {messages[control]}
      </button>
    );
  };
  return (
    <div class="oz-failover-steps">
      {button('back', step - 1)}
      <span>{messages.step(step + 1, total)}</span>
      {button('next', step + 1)}
    </div>
  );
}
