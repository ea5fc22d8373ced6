import { type Answer, mistakenNumbers, offeredItems, rightAnswer } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { consoleMessages } from '../../../i18n/console/index.ts';
import { useLanguage, useMessages } from '../../../i18n/context.ts';
import type { Language } from '../../../i18n/language.ts';
import { numberMessages } from '../../../i18n/number/index.ts';
import { slidesMessages } from '../../../i18n/slides/index.ts';
import { readNumber } from '../../../i18n/typed-number.ts';
import { letterOf } from '../../plan/voting.ts';
import { ROOM_LIMITS } from '../../protocol/limits.ts';
import { numberText } from '../../slides/Options.tsx';
import { handsAt } from '../desk.ts';
import type { DeskProps, QuestionDeskProps } from './parts.tsx';
import { Trouble } from './parts.tsx';

type Callable = [label: string, answer: Answer];

const LIMITS = { integer: true, min: 0, max: ROOM_LIMITS.participants };

/** The answers that can be called out one by one. A set or an order has too many. */
export function callable(lang: Language, { step, run }: QuestionDeskProps): Callable[] {
  const { quiz } = step;
  const { task } = quiz;
  if (task.kind === 'choice') return offeredItems(quiz, run).map((item, index) => [letterOf(index), [item]]);
  if (task.kind !== 'number') return [];
  const numbers = [
    Number(rightAnswer(quiz, run)),
    ...mistakenNumbers({ ...quiz, task }, run).map(([, value]) => value),
  ];
  return [...new Set(numbers.filter(Number.isFinite))]
    .sort((a, b) => a - b)
    .map((value) => [numberText(lang, step, value), value]);
}

/** Without a server the instructor counts hands, and the projector compares the rounds all the same. */
export function Hands({ talk, showing, answers }: DeskProps & { answers: Callable[] }): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(consoleMessages);
  const { rounds } = useMessages(slidesMessages);
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [complaint, setComplaint] = useState('');
  const { step } = showing;
  if (answers.length === 0) return <p class="oz-console-note">{messages.handsAloud}</p>;
  const hands = handsAt(showing.desk, step.id);
  const countOf = (round: number, answer: Answer): number | undefined =>
    hands[round]?.find((each) => String(each.answer) === String(answer))?.count;
  const enter = (round: number, answer: Answer, text: string): void => {
    setTyped({ ...typed, [`${round} ${answer}`]: text });
    const read = readNumber(lang, text.trim() || '0', LIMITS);
    setComplaint(read.ok ? '' : numberMessages[lang][read.reason](LIMITS));
    if (!read.ok) return;
    const tallies = rounds.map((_, each) =>
      answers
        .map(([, other]) => ({
          answer: typeof other === 'number' ? other : [...other],
          count: each === round && other === answer ? read.value : (countOf(each, other) ?? 0),
        }))
        .filter(({ count }) => count > 0),
    );
    talk.setDesk({ hands: { ...showing.desk.hands, [step.id]: tallies } });
  };
  return (
    <>
      {rounds.slice(0, showing.state.visited[showing.state.step]?.rounds || 1).map((name, round) => (
        <fieldset key={name} class="oz-group oz-lectern-hands">
          <legend>
            {messages.hands}: {name}
          </legend>
          {answers.map(([label, answer]) => (
            <label key={label}>
              {label}
              <input
                class="oz-input"
                inputMode="numeric"
                autocomplete="off"
                value={typed[`${round} ${answer}`] ?? countOf(round, answer) ?? ''}
                onInput={(event) => enter(round, answer, event.currentTarget.value)}
              />
            </label>
          ))}
        </fieldset>
      ))}
      <Trouble>{complaint}</Trouble>
    </>
  );
}
