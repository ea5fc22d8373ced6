import { LinkError, unlessRefused } from '@offset-zero/sim';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useLanguage } from '../../../i18n/context.ts';
import { embedMessages } from '../../../i18n/embed/index.ts';
import { kitMessages } from '../../../i18n/kit/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Choice } from '../../kit/Choice.tsx';
import { copyText } from '../../share/clipboard.ts';
import { download } from '../../share/download.ts';
import { coursePath } from '../../share/path.ts';
import { copyAddress, type Report, ReportText } from '../../share/report.tsx';
import './embed-panel.css';
import { embedAddress, iframeCode, isEmbedPage, singleFile, THEMES, type Theme, USUAL_HEIGHT_PX } from './html.ts';
import { type Embedded, encodeEmbed } from './link.ts';
import { Preview } from './Preview.tsx';

const THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/;
/** What comes under the first frame as a scene plays. */
const LATER_PX = { verdict: 50, tryout: 150 };

interface EmbedPanelProps {
  /** Of the downloaded file. */
  name: string;
  embedded: Embedded;
  /** More buttons. */
  children?: ComponentChildren;
}

function heightOf({ scene, guess }: Embedded, firstFramePx: number): number {
  const hasTryout = scene.type === 'run' && scene.task.length > 0;
  return Math.ceil((firstFramePx + (guess ? LATER_PX.verdict : 0) + (hasTryout ? LATER_PX.tryout : 0) + 10) / 10) * 10;
}

/** The ways to take a scene elsewhere: an iframe, a link, a file. */
export function EmbedPanel({ name, embedded, children }: EmbedPanelProps): JSX.Element {
  const lang = useLanguage();
  const messages = embedMessages[lang];
  const [theme, setTheme] = useState<Theme>('auto');
  const [firstFramePx, setFirstFramePx] = useState<number>();
  const [report, setReport] = useState<Report | null>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  const buttons = useRef<HTMLDivElement>(null);
  const fragment = useMemo(() => unlessRefused(LinkError, () => encodeEmbed(embedded)), [embedded]);
  useEffect(() => setReport(null), [fragment, theme]);
  if (fragment === undefined) {
    return (
      <div class="oz-embed-panel">
        <p class="oz-refusal" role="alert">
          {messages.problems['too-large']}
        </p>
        <div class="oz-embed-buttons">{children}</div>
      </div>
    );
  }

  const course = location.origin + coursePath(lang);
  const isLocal = THIS_COMPUTER.test(location.hostname);
  const address = embedAddress(course, fragment, theme);
  const code = iframeCode(address, embedded, firstFramePx ? heightOf(embedded, firstFramePx) : USUAL_HEIGHT_PX);
  // Copying by selection takes the focus, and returns it to this element.
  const pressed = (control: string): HTMLElement =>
    buttons.current?.querySelector(`[data-control="${control}"]`) as HTMLElement;
  const copyCode = async (): Promise<void> => {
    const isCopied = await copyText(code, pressed('copy-code'));
    if (!isCopied) field.current?.select();
    setReport(isCopied ? { tone: 'good', text: messages.codeCopied } : { tone: 'warn', text: messages.copyByHand });
  };
  const save = async (): Promise<void> => {
    const page = await fetch(`${course}embed/`)
      .then((response) => response.text())
      .catch(() => '');
    if (!isEmbedPage(page)) return setReport({ tone: 'bad', text: kitMessages[lang].notLoaded });
    download(`${name}.html`, singleFile(page, embedded, isLocal ? undefined : course), 'text/html');
    setReport({ tone: 'good', text: messages.saved });
  };
  return (
    <div class="oz-embed-panel">
      <Choice<Theme>
        label={messages.theme}
        options={THEMES}
        value={theme}
        text={(each) => messages.themes[each]}
        onChange={setTheme}
      />
      <label class="oz-field">
        <span>{messages.code}</span>
        <textarea
          class="oz-input"
          name="code"
          readOnly
          rows={3}
          value={code}
          ref={field}
          onFocus={() => field.current?.select()}
        />
      </label>
      {isLocal && <p class="oz-embed-local">{messages.local}</p>}
      <div class="oz-embed-buttons" ref={buttons}>
        <Button data-control="copy-code" isPrimary onClick={copyCode}>
          {messages.copyCode}
        </Button>
        <Button
          data-control="copy-address"
          onClick={async () => setReport(await copyAddress(lang, address, pressed('copy-address')))}
        >
          {messages.copyLink}
        </Button>
        <Button data-control="download-html" onClick={save}>
          {messages.download}
        </Button>
        {children}
      </div>
      <div role="status">{report && <ReportText lang={lang} report={report} />}</div>
      <Preview address={address} onMeasure={setFirstFramePx} />
    </div>
  );
}
