import type { FileCause, Problem } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLanguage } from '../../i18n/context.ts';
import { wordProblem } from './word-problem.ts';

export function ProblemList({
  lead,
  problems,
}: {
  lead: string;
  problems: readonly Problem<FileCause>[];
}): JSX.Element {
  const lang = useLanguage();
  return (
    <>
      <p>{lead}</p>
      <ul>
        {problems
          .map((problem) => wordProblem(lang, problem))
          .map(({ place, text }, index) => (
            <li key={index}>
              {place && <strong>{place}: </strong>}
              {text}
            </li>
          ))}
      </ul>
    </>
  );
}
