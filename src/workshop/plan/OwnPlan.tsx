import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { messagesLoaded } from '../../i18n/loading.ts';
import { planMessages } from '../../i18n/plan/index.ts';
import { Button } from '../../widgets/kit/Button.tsx';
import '../../widgets/kit/kit.css';
import { fetchLibrary } from './fetch-plan.ts';
import './own-plan.css';
import { ProblemList } from './ProblemList.tsx';
import type { Picked } from './picked-files.ts';
import type { Plan } from './types.ts';

type Outcome = Picked | 'unreachable' | null;

function Problems({ outcome }: { outcome: Outcome }): JSX.Element | null {
  const messages = useMessages(planMessages);
  if (outcome === 'unreachable') return <p>{messages.causes['no-library']({ code: 'no-library' })}</p>;
  return outcome && 'problems' in outcome ? <ProblemList lead={messages.refused} problems={outcome.problems} /> : null;
}

/** Takes an instructor's files and gives their plan. The reader of YAML is fetched with the first file. */
export function OwnPlan({ onPlan }: { onPlan(plan: Plan): void }): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(planMessages);
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Outcome>(null);
  const [isBusy, setBusy] = useState(false);
  const picked = outcome && outcome !== 'unreachable' ? outcome : undefined;
  const held = picked?.held ?? [];

  const take = async (files: File[]): Promise<void> => {
    if (files.length === 0 || isBusy) return;
    setBusy(true);
    try {
      const reader = await import('./picked-files.ts');
      await messagesLoaded();
      const next = await reader.pickFiles(held, files, fetchLibrary);
      setOutcome(next);
      if ('plan' in next) onPlan(next.plan);
    } catch (error) {
      reportError(error);
      setOutcome('unreachable');
    }
    setBusy(false);
  };
  const onChange = ({ currentTarget: field }: JSX.TargetedEvent<HTMLInputElement>): void => {
    void take([...(field.files ?? [])]);
    // Otherwise picking the same file again, once it is corrected, would be no change.
    field.value = '';
  };
  const onDrop = (event: DragEvent): void => {
    event.preventDefault();
    void take([...(event.dataTransfer?.files ?? [])]);
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: dropping is a shortcut for the button inside
    <div class="oz-own-plan" onDragOver={(event) => event.preventDefault()} onDrop={onDrop}>
      <div class="oz-own-plan-row">
        <button type="button" class="oz-button" aria-disabled={isBusy} onClick={() => input.current?.click()}>
          {messages.chooseFiles}
        </button>
        <p>{messages.filesHelp}</p>
      </div>
      <input ref={input} type="file" multiple hidden onChange={onChange} />
      {held.length > 0 && (
        <div class="oz-own-plan-row">
          <Button onClick={() => setOutcome(null)}>{messages.forget}</Button>
          <p>{messages.held(held.map(({ name }) => name))}</p>
        </div>
      )}
      <p role="status">
        {isBusy
          ? messages.reading
          : picked && 'plan' in picked && messages.loaded(picked.plan.title[lang], picked.plan.steps.length)}
      </p>
      <div role="alert">{!isBusy && <Problems outcome={outcome} />}</div>
    </div>
  );
}
