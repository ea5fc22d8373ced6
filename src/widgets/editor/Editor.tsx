import { useStore } from '@nanostores/preact';
import type { Experiment } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useId, useMemo, useRef, useState } from 'preact/hooks';
import { useMessages } from '../../i18n/context.ts';
import { editorMessages } from '../../i18n/editor/index.ts';
import '../kit/kit.css';
import { CodeField } from './CodeField.tsx';
import './editor.css';
import { offsetAt, useSettled } from './field.ts';
import { ProblemList } from './ProblemList.tsx';
import { readText } from './reading.ts';
import { type Draft, fingerprint, pageTexts } from './texts.ts';

export interface EditorProps {
  experiment: Experiment;
  /** Returns why the experiment was not taken, or null. */
  onApply(experiment: Experiment): Promise<string | null>;
}

/** The experiment as the text of its file. Nothing changes until the text is applied. */
export function Editor({ experiment, onApply }: EditorProps): JSX.Element {
  const messages = useMessages(editorMessages);
  const texts = pageTexts();
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const draft = useStore(texts.$draft);
  const notKept = useStore(texts.$notKept);
  const [discarded, setDiscarded] = useState<Draft | null>(null);
  /** The text that was last handed in, and what came of it. */
  const [tried, setTried] = useState<{ text: string; refusal: string | null } | null>(null);
  const base = useMemo(() => fingerprint(experiment), [experiment]);
  const saved = useMemo(() => texts.textOf(experiment), [experiment, tried]);
  const text = draft?.text ?? saved;
  const settled = useSettled(draft?.text);
  const checked = draft && (tried?.text === text ? text : settled);
  const reading = useMemo(() => (typeof checked === 'string' ? readText(checked) : null), [checked]);
  const problems = reading?.kind === 'problems' ? reading.problems : [];
  const refusal = reading?.kind === 'importable' ? messages.notAnExperiment : tried?.text === text && tried.refusal;

  const edit = (typed: string): void => {
    setDiscarded(null);
    texts.setDraft(typed === saved ? null : { text: typed, base: draft?.base ?? base });
  };
  const goTo = (line: number, column: number): void => {
    const offset = offsetAt(text, line, column);
    field.current?.setSelectionRange(offset, offset);
    field.current?.focus({ preventScroll: true });
    field.current?.parentElement
      ?.querySelector('.oz-code-lines')
      ?.children[line - 1]?.scrollIntoView({ block: 'center' });
  };
  const apply = async (): Promise<void> => {
    if (!draft) return;
    const read = readText(text);
    const answer = read.kind === 'experiment' ? await onApply(read.experiment) : null;
    if (read.kind === 'experiment' && !answer) {
      texts.remember(text, read.experiment);
      texts.setDraft(null);
    }
    setTried({ text, refusal: answer });
    if (read.kind === 'problems') goTo(read.problems[0]?.line ?? 1, read.problems[0]?.column ?? 1);
  };
  const swap = (): void => {
    texts.setDraft(draft ? null : discarded);
    setDiscarded(draft);
  };
  const state = (): string => {
    if (!draft) return tried?.text === text ? messages.states.applied : messages.states.same;
    if (problems.length > 0) return messages.mistakes(problems.length);
    return reading && !refusal ? messages.states.ready : '';
  };

  return (
    <div class="oz-editor">
      <label for={id}>{messages.label}</label>
      {draft && draft.base !== base && <p class="oz-editor-note">{messages.overtaken}</p>}
      <CodeField
        id={id}
        text={text}
        problems={problems}
        describedBy={`${id}-state ${id}-problems`}
        field={field}
        onInput={edit}
        onSubmit={apply}
      />
      <div class="oz-editor-bar">
        <button
          type="button"
          class="oz-button oz-primary"
          data-do="apply"
          title="Ctrl+Enter"
          aria-keyshortcuts="Control+Enter Meta+Enter"
          aria-disabled={!draft}
          onClick={apply}
        >
          {messages.apply}
        </button>
        {(draft || discarded) && (
          <button type="button" class="oz-button" data-do={draft ? 'discard' : 'bring-back'} onClick={swap}>
            {draft ? messages.discard : messages.bringBack}
          </button>
        )}
        <p id={`${id}-state`} role="status" data-wrong={refusal || problems.length > 0 ? '' : undefined}>
          {refusal || state()}
        </p>
      </div>
      <div id={`${id}-problems`}>{problems.length > 0 && <ProblemList problems={problems} onGo={goTo} />}</div>
      {notKept && <p class="oz-editor-note">{messages.notKept[notKept]}</p>}
      <p class="oz-editor-hint">{messages.hint}</p>
    </div>
  );
}
