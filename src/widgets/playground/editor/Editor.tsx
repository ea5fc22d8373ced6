import type { Experiment, Timeline } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useId, useMemo, useRef, useState } from 'preact/hooks';
import { useMessages } from '../../../i18n/context.ts';
import { editorMessages } from '../../../i18n/editor/index.ts';
import { Button } from '../../kit/Button.tsx';
import '../../kit/kit.css';
import { CodeField } from './CodeField.tsx';
import './editor.css';
import { brokenClaims } from '../state/claims.ts';
import { fingerprint } from '../state/identity.ts';
import { hasSecret } from '../state/secrets.ts';
import type { Draft, Work } from '../state/workspace.ts';
import type { Opening } from '../use-opening.ts';
import { FileButtons } from './FileButtons.tsx';
import { offsetAt, useSettled } from './field.ts';
import { ProblemList } from './ProblemList.tsx';
import { placedClaims, readText } from './reading.ts';
import { textOf } from './text.ts';

export interface EditorProps {
  work: Work;
  /** The run of the work's experiment. */
  run: Timeline;
  onDraft(draft: Draft | undefined): void;
  /** Returns why the experiment was not taken, or null. */
  onApply(experiment: Experiment, text: string): Promise<string | null>;
  onOpen: Opening;
}

/** The experiment as the text of its file. Nothing changes until the text is applied. */
export function Editor({ work, run, onDraft, onApply, onOpen }: EditorProps): JSX.Element {
  const messages = useMessages(editorMessages);
  const { experiment, draft } = work;
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [discarded, setDiscarded] = useState<Draft>();
  /** The text that was last handed in, and what came of it. */
  const [tried, setTried] = useState<{ text: string; refusal: string | null } | null>(null);
  const base = useMemo(() => fingerprint(experiment), [experiment]);
  const { text: saved, lostVariants } = useMemo(() => textOf(work), [experiment, work.text]);
  const claims = useMemo(() => placedClaims(saved, brokenClaims(run)), [saved, run]);
  const text = draft?.text ?? saved;
  const settled = useSettled(draft?.text);
  const checked = draft && (tried?.text === text ? text : settled);
  const reading = useMemo(() => (typeof checked === 'string' ? readText(checked) : null), [checked]);
  const problems = reading?.kind === 'problems' ? reading.problems : draft ? [] : claims;
  const refusal = reading?.kind === 'importable' ? messages.notAnExperiment : tried?.text === text && tried.refusal;

  const edit = (typed: string): void => {
    setDiscarded(undefined);
    onDraft(typed === saved ? undefined : { text: typed, base: draft?.base ?? base });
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
    const answer = read.kind === 'experiment' ? await onApply(read.experiment, text) : null;
    setTried({ text, refusal: answer });
    if (read.kind === 'problems') goTo(read.problems[0]?.line ?? 1, read.problems[0]?.column ?? 1);
  };
  const swap = (): void => {
    onDraft(draft ? undefined : discarded);
    setDiscarded(draft);
  };
  const state = (): string => {
    if (!draft && claims.length > 0) return messages.claims.count(claims.length);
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
        <Button
          isPrimary
          data-do="apply"
          title="Ctrl+Enter"
          aria-keyshortcuts="Control+Enter Meta+Enter"
          isOff={!draft}
          onClick={apply}
        >
          {messages.apply}
        </Button>
        {(draft || discarded) && (
          <Button data-do={draft ? 'discard' : 'bring-back'} onClick={swap}>
            {draft ? messages.discard : messages.bringBack}
          </Button>
        )}
        <p id={`${id}-state`} role="status" data-wrong={refusal || problems.length > 0 ? '' : undefined}>
          {refusal || state()}
        </p>
      </div>
      <div id={`${id}-problems`}>{problems.length > 0 && <ProblemList problems={problems} onGo={goTo} />}</div>
      {!draft && lostVariants.length > 0 && <p class="oz-editor-note">{messages.lostVariants(lostVariants)}</p>}
      {hasSecret(text) && <p class="oz-editor-note">{messages.secret}</p>}
      <FileButtons work={work} run={run} onOpen={onOpen} />
      <p class="oz-editor-hint">{messages.hint}</p>
    </div>
  );
}
