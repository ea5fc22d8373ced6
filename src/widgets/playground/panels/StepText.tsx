import type { Experiment, Step } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLanguage } from '../../../i18n/context.ts';
import { setupMessages } from '../../../i18n/setup/index.ts';
import { actionLines } from '../../../i18n/setup/lines.ts';
import { Rich } from '../../kit/Rich.tsx';

/** A step as a sentence, in the words that quizzes use. */
export function StepText({ step, experiment }: { step: Step; experiment: Experiment }): JSX.Element {
  const lang = useLanguage();
  if (step.type === 'wait') return <span>{setupMessages[lang].passes(step.ms)}</span>;
  if (step.type === 'mark') return <code>mark: {step.name}</code>;
  return (
    <span>
      <Rich spans={actionLines(lang, experiment, [{ atMs: 0, step }])[0]?.text ?? []} />
    </span>
  );
}
