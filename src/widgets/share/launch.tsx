import type { SharedRun } from '@offset-zero/sim';
import { render } from 'preact';
import type { Language } from '../../i18n/language.ts';
import { messagesLoaded } from '../../i18n/loading.ts';
import { shareMessages } from '../../i18n/share/index.ts';
import { playgroundAddress } from './address.ts';
import { PLAYGROUND_LIMITS, passedLimit } from './playground-limits.ts';
import { copyLink, type Report, ReportText, refusalReport, SHOWN_MS } from './report.tsx';

interface Launch {
  lang: Language;
  run: SharedRun;
  event: MouseEvent;
  button: HTMLElement;
  /** A live region under the button. */
  status: HTMLElement;
}

const timers = new WeakMap<HTMLElement, number>();

/** Opens a widget's run in the playground or copies its link, whichever the button is for. */
export async function launch({ lang, run, event, button, status }: Launch): Promise<void> {
  await messagesLoaded();
  const isCopy = button.dataset.share === 'copy';
  const report = tooLarge(lang, run) ?? (isCopy ? await copyLink(lang, run, button) : open(lang, run, event));
  const clear = (): void => {
    render(null, status);
    status.replaceChildren();
  };
  clearTimeout(timers.get(status));
  clear();
  if (report) render(<ReportText lang={lang} report={report} />, status);
  if (report?.tone === 'good') timers.set(status, window.setTimeout(clear, SHOWN_MS));
}

/** Said here, where the learner can make the run smaller, and not after leaving the lesson. */
function tooLarge(lang: Language, { experiment }: SharedRun): Report | undefined {
  const limit = passedLimit(experiment)?.limit;
  const messages = shareMessages[lang];
  const text = limit === 'partitions' ? messages.tooManyPartitions(PLAYGROUND_LIMITS.partitions) : messages.tooLarge;
  return limit && { tone: 'bad', text };
}

function open(lang: Language, run: SharedRun, { ctrlKey, metaKey, shiftKey }: MouseEvent): Report | undefined {
  try {
    const address = playgroundAddress(lang, run);
    // Beside a presentation or a workshop's question, the page must stay where it is.
    const isBeside = ctrlKey || metaKey || shiftKey || !document.querySelector('.sl-markdown-content');
    if (isBeside && window.open(address)) return undefined;
    // The page's widgets put their state aside, and so are as they were after the browser's Back.
    dispatchEvent(new Event('offset-zero:leave'));
    location.assign(address);
    return undefined;
  } catch (error) {
    return refusalReport(lang, error);
  }
}
