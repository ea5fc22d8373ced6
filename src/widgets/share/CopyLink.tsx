import { LinkError, type SharedRun } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useLanguage } from '../../i18n/context.ts';
import { problemMessages } from '../../i18n/problems/index.ts';
import { shareMessages } from '../../i18n/share/index.ts';
import { playgroundAddress } from './address.ts';
import { copyText } from './clipboard.ts';
import './copy-link.css';

/** Telegram and Slack split a message at about this length. */
const LONG_LINK_CHARACTERS = 4000;
const SHOWN_MS = 4000;
const SCREEN_MARGIN_PX = 8;

interface Report {
  tone: 'good' | 'warn' | 'bad';
  text: string;
  /** Given if it must be copied by hand. */
  address?: string;
}

export function CopyLink({ run }: { run(): SharedRun }): JSX.Element {
  const lang = useLanguage();
  const messages = shareMessages[lang];
  const [report, setReport] = useState<Report | null>(null);
  const root = useRef<HTMLDivElement>(null);
  const bubble = useRef<HTMLDivElement>(null);

  const copy = async (button: HTMLElement): Promise<Report> => {
    try {
      const address = playgroundAddress(lang, run());
      if (!(await copyText(address, button))) return { tone: 'warn', text: messages.copyByHand, address };
      if (address.length <= LONG_LINK_CHARACTERS) return { tone: 'good', text: messages.copied };
      return { tone: 'warn', text: `${messages.copied} ${messages.long}` };
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      return { tone: 'bad', text: problemMessages[lang].link(error.problem) };
    }
  };

  useLayoutEffect(() => {
    if (!bubble.current) return;
    bubble.current.style.translate = '';
    const overhang = bubble.current.getBoundingClientRect().right + SCREEN_MARGIN_PX - document.body.clientWidth;
    if (overhang > 0) bubble.current.style.translate = `${-overhang}px`;
    bubble.current.querySelector('input')?.select();
  }, [report]);

  useEffect(() => {
    if (!report) return;
    const listening = new AbortController();
    const { signal } = listening;
    const close = (): void => setReport(null);
    addEventListener('pointerdown', ({ target }) => root.current?.contains(target as Node) || close(), { signal });
    addEventListener('keydown', ({ key }) => key === 'Escape' && close(), { signal });
    const timer = report.tone === 'good' ? setTimeout(close, SHOWN_MS) : undefined;
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [report]);

  return (
    <div class="oz-copy-link" ref={root}>
      <button
        type="button"
        class="oz-button"
        data-control="copy-link"
        onClick={async ({ currentTarget }) => setReport(await copy(currentTarget))}
      >
        <svg class="oz-icon" viewBox="0 0 16 16" aria-hidden="true" fill="none">
          <path d="m6 10 4-4M7 4.2l1-1a3.4 3.4 0 0 1 4.8 4.8l-1 1M9 11.8l-1 1A3.4 3.4 0 0 1 3.2 8l1-1" />
        </svg>
        {messages.copy}
      </button>
      <div role="status">
        {report && (
          <div class="oz-copy-report" data-tone={report.tone} ref={bubble}>
            {report.text}
            {report.address && <input class="oz-input" readOnly aria-label={messages.copy} value={report.address} />}
          </div>
        )}
      </div>
    </div>
  );
}
