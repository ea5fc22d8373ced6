import type { SharedRun } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useLanguage } from '../../i18n/context.ts';
import { shareMessages } from '../../i18n/share/index.ts';
import { copyLink, type Report, ReportText, SHOWN_MS } from './report.tsx';

const SCREEN_MARGIN_PX = 8;

export function CopyLink({ run }: { run(): SharedRun }): JSX.Element {
  const lang = useLanguage();
  const [report, setReport] = useState<Report | null>(null);
  const root = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const bubble = root.current?.querySelector<HTMLElement>('.oz-copy-report');
    if (!bubble) return;
    bubble.style.translate = '';
    const overhang = bubble.getBoundingClientRect().right + SCREEN_MARGIN_PX - document.body.clientWidth;
    if (overhang > 0) bubble.style.translate = `${-overhang}px`;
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
        onClick={async ({ currentTarget }) => setReport(await copyLink(lang, run(), currentTarget))}
      >
        <svg class="oz-icon" viewBox="0 0 16 16" aria-hidden="true" fill="none">
          <path d="m6 10 4-4M7 4.2l1-1a3.4 3.4 0 0 1 4.8 4.8l-1 1M9 11.8l-1 1A3.4 3.4 0 0 1 3.2 8l1-1" />
        </svg>
        {shareMessages[lang].copy}
      </button>
      <div role="status">{report && <ReportText lang={lang} report={report} />}</div>
    </div>
  );
}
