import type { JSX } from 'preact';
import { useLanguage, useMessages } from '../../../i18n/context.ts';
import { editorMessages } from '../../../i18n/editor/index.ts';
import type { Mistake } from './reading.ts';
import { mistakeText } from './wording.ts';

const MOST_SHOWN = 20;

interface ProblemListProps {
  problems: readonly Mistake[];
  /** Given where the text is on screen. */
  onGo?(line: number, column: number): void;
}

export function ProblemList({ problems, onGo }: ProblemListProps): JSX.Element {
  const messages = useMessages(editorMessages);
  const lang = useLanguage();
  return (
    <ul class="oz-problems">
      {problems.slice(0, MOST_SHOWN).map((problem, index) => {
        const { line, column = 1 } = problem;
        const text = (
          <>
            {line !== undefined && <b>{messages.place(line, column)}</b>} {mistakeText(lang, problem)}
          </>
        );
        return (
          <li key={index}>
            {onGo ? (
              <button type="button" onClick={() => onGo(line ?? 1, column)}>
                {text}
              </button>
            ) : (
              <p>{text}</p>
            )}
          </li>
        );
      })}
      {problems.length > MOST_SHOWN && (
        <li>
          <p>{messages.more(problems.length - MOST_SHOWN)}</p>
        </li>
      )}
    </ul>
  );
}
