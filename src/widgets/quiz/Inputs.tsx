import { type NumberTask, type Prediction, utf8 } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { quizMessages } from '../../i18n/quiz/index.ts';
import type { Narrator } from '../../i18n/quiz/narrator.ts';
import { plainText } from '../../i18n/quiz/template.ts';
import { Icon } from '../kit/Icon.tsx';
import { Rich } from '../kit/Rich.tsx';

export interface ItemsProps {
  id: string;
  kind: Prediction['kind'];
  items: readonly string[];
  picked: readonly string[];
  /** Whether an item was dealt with rightly, once that may be shown. */
  judge(item: string): boolean | undefined;
  narrator: Pick<Narrator, 'label'>;
  onChange(picked: string[]): void;
}

/** Labels up to this many bytes sit side by side. Bytes, because Hangul is wide and a Russian word wraps badly. */
const SHORT_LABEL = 16;

export function isOrdering(kind: Prediction['kind']): boolean {
  return kind === 'order' || kind === 'events';
}

/** Cards to pick from. An order is given by picking them in turn, so nothing is dragged or moves under a finger. */
export function Items({ id, kind, items, picked, judge, narrator, onChange }: ItemsProps): JSX.Element {
  const messages = useMessages(quizMessages);
  const isShort = items.every((item) => utf8(plainText(narrator.label(item))).length <= SHORT_LABEL);
  const toggle = (item: string): void => {
    if (kind === 'choice') onChange([item]);
    else onChange(picked.includes(item) ? picked.filter((other) => other !== item) : [...picked, item]);
  };
  return (
    <div class="oz-quiz-items" data-short={isShort ? '' : undefined}>
      {items.map((item) => {
        const place = picked.indexOf(item) + 1;
        const isRight = judge(item);
        const isNumbered = isOrdering(kind) && place > 0;
        return (
          <label key={item} class="oz-quiz-item" data-item={item} data-right={isRight?.toString()}>
            <input
              type={kind === 'choice' ? 'radio' : 'checkbox'}
              name={id}
              value={item}
              checked={place > 0}
              onChange={() => toggle(item)}
            />
            <span class="oz-quiz-sign" aria-hidden="true">
              {isNumbered ? place : place > 0 && <Icon name={isRight === false ? 'cross' : 'check'} />}
            </span>
            <span>
              <Rich spans={narrator.label(item)} />
              {isNumbered && <span class="oz-hidden">, {messages.place(place)}</span>}
            </span>
            {isNumbered && isRight !== undefined && <Icon name={isRight ? 'check' : 'cross'} />}
          </label>
        );
      })}
    </div>
  );
}

export interface NumberFieldProps {
  task: NumberTask;
  typed: string;
  isRight: boolean | undefined;
  onChange(typed: string): void;
}

export function NumberField({ task, typed, isRight, onChange }: NumberFieldProps): JSX.Element {
  const messages = useMessages(quizMessages);
  const unit = task.unit ? messages.units[task.unit] : '';
  return (
    <label class="oz-quiz-number" data-right={isRight?.toString()}>
      <span class="oz-hidden">{messages.yourNumber}</span>
      <input
        class="oz-input"
        inputMode="decimal"
        autocomplete="off"
        placeholder="?"
        value={typed}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {unit && <strong>{unit}</strong>}
      {task.within > 0 && <span class="oz-quiz-note">{messages.within(task.within, unit)}</span>}
    </label>
  );
}
