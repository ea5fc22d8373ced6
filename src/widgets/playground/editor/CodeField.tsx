import type { JSX, RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLanguage } from '../../../i18n/context.ts';
import type { Mistake } from './reading.ts';
import { mistakeText } from './wording.ts';

/** Past this, numbering the lines would make typing slow. */
const MOST_LINES_DRAWN = 2000;

interface CodeFieldProps {
  id: string;
  text: string;
  problems: readonly Mistake[];
  describedBy: string;
  field: RefObject<HTMLTextAreaElement>;
  onInput(text: string): void;
  onSubmit(): void;
}

/**
 * A plain textarea, which is what phones, input methods and screen readers handle best. Behind it lies an invisible
 * copy of the text that wraps the same way. That gives the field its height, and carries line numbers and marks.
 */
export function CodeField({ id, text, problems, describedBy, field, onInput, onSubmit }: CodeFieldProps): JSX.Element {
  const lines = text.split('\n', MOST_LINES_DRAWN + 1);
  const isDrawn = lines.length <= MOST_LINES_DRAWN;
  const byLine = new Map(problems.toReversed().map((problem) => [problem.line, problem]));
  const caretLine = useCaretLine(field);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    onSubmit();
  };
  return (
    <div class="oz-code">
      <div data-plain={isDrawn ? undefined : ''}>
        {isDrawn && (
          <div class="oz-code-lines" aria-hidden="true">
            {lines.map((line, index) => (
              <Line key={index} text={line} problem={byLine.get(index + 1)} hasCaret={index + 1 === caretLine} />
            ))}
          </div>
        )}
        <textarea
          id={id}
          ref={field}
          value={text}
          aria-invalid={problems.length > 0}
          aria-describedby={describedBy}
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck={false}
          onInput={(event) => onInput(event.currentTarget.value)}
          onBeforeInput={keepIndent}
          onKeyDown={onKeyDown}
        />
      </div>
    </div>
  );
}

function useCaretLine(field: RefObject<HTMLTextAreaElement>): number {
  const [line, setLine] = useState(0);
  useEffect(() => {
    const follow = (): void =>
      setLine(field.current?.value.slice(0, field.current.selectionStart).split('\n').length ?? 0);
    const listening = new AbortController();
    // Not while capturing: a render before the field's own handler would put the old text back.
    const options = { signal: listening.signal };
    for (const type of ['selectionchange', 'focusin', 'input']) document.addEventListener(type, follow, options);
    return () => listening.abort();
  }, []);
  return line;
}

/** On a phone the list of mistakes is under the keyboard, so the line that is being mended also carries its own. */
function Line({
  text,
  problem,
  hasCaret,
}: {
  text: string;
  problem: Mistake | undefined;
  hasCaret: boolean;
}): JSX.Element {
  const lang = useLanguage();
  if (!problem) return <div>{text}</div>;
  const start = Math.min((problem.column ?? 1) - 1, Math.max(0, text.length - 1));
  const end = start + (/^.[^\s:,\]}]*/.exec(text.slice(start))?.[0].length ?? 0);
  return (
    <div data-wrong>
      {text.slice(0, start)}
      <mark>{text.slice(start, end)}</mark>
      {text.slice(end)}
      {hasCaret && <p>{mistakeText(lang, problem)}</p>}
    </div>
  );
}

/** Spaces are slow to count on a phone. Only `execCommand` inserts text in a way that the browser can undo. */
function keepIndent(event: JSX.TargetedInputEvent<HTMLTextAreaElement>): void {
  if (event.inputType !== 'insertLineBreak' || event.isComposing || !event.cancelable) return;
  const { value, selectionStart } = event.currentTarget;
  const line = value.slice(0, selectionStart).split('\n').at(-1) ?? '';
  const indent = (/^ */.exec(line)?.[0] ?? '') + (/^[^#]*:$/.test(line) ? '  ' : '');
  if (indent !== '' && document.execCommand('insertText', false, `\n${indent}`)) event.preventDefault();
}
