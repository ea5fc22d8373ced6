import type { RunResult } from '@offset-zero/sim';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type ConsoleMessages, consoleMessages } from '../../../i18n/console/index.ts';
import { useLanguage, useMessages } from '../../../i18n/context.ts';
import { LANGUAGE_NAMES, otherLanguage } from '../../../i18n/language.ts';
import { Button, type ButtonProps } from '../../../widgets/kit/Button.tsx';
import type { QuestionStep } from '../../plan/types.ts';
import { RoomError } from '../../protocol/errors.ts';
import { numberedName } from '../../protocol/names.ts';
import type { Person } from '../../protocol/views.ts';
import { presentPath } from '../route.ts';
import type { Talk } from '../talk.ts';
import type { Showing } from '../use-showing.ts';

export interface DeskProps {
  talk: Talk;
  showing: Showing;
}

export interface QuestionDeskProps extends DeskProps {
  step: QuestionStep;
  run: RunResult;
}

export function Panel({ title, children }: { title: ComponentChildren; children: ComponentChildren }): JSX.Element {
  return (
    <section class="oz-console-panel">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** A button that first says what will be lost. With no warning it acts at once. */
export function Guarded({ warning, ...button }: ButtonProps & { warning: string | null }): JSX.Element {
  const messages = useMessages(consoleMessages);
  const dialog = useRef<HTMLDialogElement>(null);
  const [isAsking, setAsking] = useState(false);
  useLayoutEffect(() => dialog.current?.showModal(), [isAsking]);
  const confirm = (): void => {
    dialog.current?.close();
    button.onClick();
  };
  return (
    <>
      <Button {...button} onClick={warning === null ? button.onClick : () => setAsking(true)} />
      {isAsking && (
        <dialog class="oz-console-dialog" ref={dialog} aria-label={warning ?? ''} onClose={() => setAsking(false)}>
          <p>{warning}</p>
          <div class="oz-console-buttons">
            <Button data-do="cancel" onClick={() => dialog.current?.close()}>
              {messages.cancel}
            </Button>
            <Button data-do="confirm" isPrimary onClick={confirm}>
              {button.children}
            </Button>
          </div>
        </dialog>
      )}
    </>
  );
}

export function Trouble({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="oz-console-trouble" role="alert">
      {children}
    </p>
  );
}

export function OtherLanguage({ fragment }: { fragment: string }): JSX.Element {
  const other = otherLanguage(useLanguage());
  return (
    <a href={presentPath(other, 'console') + fragment} lang={other} hreflang={other}>
      {LANGUAGE_NAMES[other]}
    </a>
  );
}

export function nameOf(messages: ConsoleMessages, person: Pick<Person, 'name' | 'seat'>): string {
  return numberedName(person) || messages.seat(person.seat);
}

/** Anything but a `RoomError` is a failure to fetch one of the site's plans. */
export function failureText({ failed, plansFailed }: ConsoleMessages, error: unknown): string {
  if (!(error instanceof RoomError)) return plansFailed;
  const known: Record<string, string | undefined> = failed;
  return known[error.code] ?? `${failed.other} (${error.message})`;
}

/** Runs one request at a time, so that a double click opens one room, and keeps the words for its failure. */
export function useErrand(): [failure: string, run: (errand: () => Promise<unknown>) => void] {
  const messages = useMessages(consoleMessages);
  const [failure, setFailure] = useState('');
  const isBusy = useRef(false);
  const run = async (errand: () => Promise<unknown>): Promise<void> => {
    if (isBusy.current) return;
    isBusy.current = true;
    setFailure('');
    await errand().catch((error) => setFailure(failureText(messages, error)));
    isBusy.current = false;
  };
  return [failure, run];
}

export function Table({ columns, children }: { columns: readonly string[]; children: ComponentChildren }): JSX.Element {
  return (
    <table class="oz-console-table">
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}
