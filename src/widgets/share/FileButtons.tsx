import { useStore } from '@nanostores/preact';
import { decodeText, type Experiment, LIMITS, MOST_BYTES_PER_CHARACTER, type Problem } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useMessages } from '../../i18n/context.ts';
import { editorMessages } from '../../i18n/editor/index.ts';
import { problemMessages } from '../../i18n/problems/index.ts';
import '../editor/editor.css';
import { ProblemList } from '../editor/ProblemList.tsx';
import { readText } from '../editor/reading.ts';
import { fingerprint, pageTexts } from '../editor/texts.ts';
import '../kit/kit.css';
import { download } from './download.ts';

export interface FileButtonsProps {
  experiment: Experiment;
  /** Gives the reason if the experiment was not taken. */
  onOpen(experiment: Experiment): Promise<string | undefined>;
}

interface Refusal {
  text?: string | undefined;
  problems?: Problem[];
}

/** Opens and saves the same text that the editor shows, comments included. */
export function FileButtons({ experiment, onOpen }: FileButtonsProps): JSX.Element {
  const messages = useMessages(editorMessages);
  const problems = useMessages(problemMessages);
  const texts = pageTexts();
  const draft = useStore(texts.$draft);
  const picker = useRef<HTMLInputElement>(null);
  const [news, setNews] = useState<(Refusal & { heading?: string }) | null>(null);

  const open = async (file: File): Promise<Refusal | null> => {
    if (file.size > LIMITS.fileCharacters * MOST_BYTES_PER_CHARACTER) {
      return { problems: [{ code: 'over-limit', limit: 'fileCharacters', path: [] }] };
    }
    const bytes = await file.arrayBuffer().catch(() => null);
    if (!bytes) return { text: messages.file.unreadable };
    const decoded = decodeText(new Uint8Array(bytes));
    if (decoded.badLine !== null) return { text: problems.encoding(decoded.badLine, decoded.encoding) };
    const text = decoded.text.replace(/\r\n?/g, '\n');
    const reading = readText(text);
    if (reading.kind === 'importable') return { text: messages.notAnExperiment };
    if (reading.kind === 'problems') {
      // The file is safe on its disk, and unfinished text is nowhere else, so that is never pushed out.
      const isTaken = !draft && text.length <= LIMITS.fileCharacters;
      if (isTaken) texts.setDraft({ text, base: fingerprint(experiment) });
      return { problems: reading.problems, text: isTaken ? messages.file.inEditor : undefined };
    }
    texts.remember(text, reading.experiment);
    const answer = await onOpen(reading.experiment);
    return typeof answer === 'string' ? { text: answer } : null;
  };
  const onChange = async ({ currentTarget: input }: JSX.TargetedEvent<HTMLInputElement>): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    const refusal = await open(file);
    // Otherwise the same file, once mended, could not be picked again.
    input.value = '';
    setNews(refusal && { ...refusal, heading: messages.file.refused(file.name) });
  };
  const save = (text: string, suffix: string): void => {
    const name = `${experiment.topics[0]?.name.replace(/^\.+/, '').slice(0, 60) || 'experiment'}${suffix}.yaml`;
    download(name, text, 'application/yaml');
    setNews({ text: messages.file.saved(name) });
  };

  return (
    <div class="oz-files">
      <div class="oz-editor-bar">
        <button type="button" class="oz-button" data-do="open-file" onClick={() => picker.current?.click()}>
          {messages.file.open}
        </button>
        <button type="button" class="oz-button" data-do="save-file" onClick={() => save(texts.textOf(experiment), '')}>
          {messages.file.save}
        </button>
        {draft && (
          <button type="button" class="oz-button" data-do="save-draft" onClick={() => save(draft.text, '-draft')}>
            {messages.file.saveUnfinished}
          </button>
        )}
        {/* With no `accept`: phones grey out the types that they don't know, and YAML is one. */}
        <input type="file" hidden ref={picker} onChange={onChange} />
      </div>
      <div role="status">
        {news?.heading && <strong>{news.heading}</strong>}
        {news?.problems && <ProblemList problems={news.problems} />}
        {news?.text && <p>{news.text}</p>}
      </div>
    </div>
  );
}
