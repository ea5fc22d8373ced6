import { LinkError, type SharedRun } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Language } from '../../i18n/language.ts';
import { problemMessages } from '../../i18n/problems/index.ts';
import { shareMessages } from '../../i18n/share/index.ts';
import { playgroundAddress } from './address.ts';
import { copyText } from './clipboard.ts';
import './copy-link.css';

/** Telegram and Slack split a message at about this length. */
const LONG_LINK_CHARACTERS = 4000;
/** How long good news stays. Anything else stays until it is dismissed. */
export const SHOWN_MS = 4000;

export interface Report {
  tone: 'good' | 'warn' | 'bad';
  text: string;
  /** Given if it must be copied by hand. */
  address?: string;
}

export function refusalReport(lang: Language, error: unknown): Report {
  if (!(error instanceof LinkError)) throw error;
  return { tone: 'bad', text: problemMessages[lang].link(error.problem) };
}

export async function copyAddress(lang: Language, address: string, button: HTMLElement): Promise<Report> {
  const messages = shareMessages[lang];
  if (!(await copyText(address, button))) return { tone: 'warn', text: messages.copyByHand, address };
  if (address.length <= LONG_LINK_CHARACTERS) return { tone: 'good', text: messages.copied };
  return { tone: 'warn', text: `${messages.copied} ${messages.long}` };
}

export async function copyLink(lang: Language, run: SharedRun, button: HTMLElement): Promise<Report> {
  try {
    return await copyAddress(lang, playgroundAddress(lang, run), button);
  } catch (error) {
    return refusalReport(lang, error);
  }
}

export function ReportText({ lang, report }: { lang: Language; report: Report }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.select(), [report]);
  const { tone, text, address } = report;
  return (
    <div class="oz-copy-report" data-tone={tone}>
      {text}
      {address && <input class="oz-input" readOnly aria-label={shareMessages[lang].link} value={address} ref={field} />}
    </div>
  );
}
