import { decodeText, LIMITS, MOST_BYTES_PER_CHARACTER, type Timeline } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useMessages } from '../../../i18n/context.ts';
import { editorMessages } from '../../../i18n/editor/index.ts';
import { problemMessages } from '../../../i18n/problems/index.ts';
import { Button } from '../../kit/Button.tsx';
import { FilePicker } from '../../kit/FilePicker.tsx';
import './editor.css';
import { ProblemList } from './ProblemList.tsx';
import { type Mistake, readText } from './reading.ts';
import { textOf } from './text.ts';
import '../../kit/kit.css';
import { download } from '../../share/download.ts';
import { brokenClaims } from '../state/claims.ts';
import { fingerprint } from '../state/identity.ts';
import type { Work } from '../state/workspace.ts';
import type { Opening } from '../use-opening.ts';

export interface FileButtonsProps {
  work: Work;
  /** The run of the work's experiment. */
  run: Timeline;
  onOpen: Opening;
}

interface News {
  heading?: string;
  text?: string | undefined;
  problems?: Mistake[];
  /** The text of a file that could not be opened, and can be mended in the editor. */
  toMend?: string | undefined;
}

/** Opens and saves the same text that the editor shows, comments and unapplied edits included. */
export function FileButtons({ work, run, onOpen }: FileButtonsProps): JSX.Element {
  const messages = useMessages(editorMessages);
  const problems = useMessages(problemMessages);
  const { experiment, draft } = work;

  const [news, setNews] = useState<News | null>(null);

  const open = async (file: File): Promise<News | null> => {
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
      return { problems: reading.problems, toMend: text.length <= LIMITS.fileCharacters ? text : undefined };
    }
    const answer = await onOpen({ experiment: reading.experiment, text });
    return typeof answer === 'string' ? { text: answer } : null;
  };
  const take = async (file: File): Promise<void> => {
    const refusal = await open(file);
    setNews(refusal && { ...refusal, heading: messages.file.refused(file.name) });
  };
  /** As new work, so that the file is never applied over the present one. */
  const mend = (text: string): unknown => onOpen({ experiment, draft: { text, base: fingerprint(experiment) } });
  const save = (text: string, remarks: (string | false)[]): void => {
    const name = `${experiment.topics[0]?.name.replace(/^\.+/, '').slice(0, 60) || 'experiment'}.yaml`;
    download(name, text, 'application/yaml');
    setNews({ text: [messages.file.saved(name), ...remarks].filter(Boolean).join(' ') });
  };
  const saveApplied = (): void => {
    const { text, lostVariants } = textOf(work);
    const claims = brokenClaims(run);
    const lost = lostVariants.length > 0 && messages.lostVariants(lostVariants);
    save(text, [lost, claims.length > 0 && messages.claims.count(claims.length)]);
  };
  const saveEdited = (text: string): void => {
    const reading = readText(text);
    const mistakes = reading.kind === 'problems' ? reading.problems : [];
    save(text, [messages.file.withEdits, mistakes.length > 0 && messages.mistakes(mistakes.length)]);
  };

  return (
    <div class="oz-files">
      <div class="oz-editor-bar">
        <FilePicker data-do="open-file" onFiles={take}>
          {messages.file.open}
        </FilePicker>
        <Button data-do="save-file" onClick={draft ? () => saveEdited(draft.text) : saveApplied}>
          {messages.file.save}
        </Button>
        {draft && (
          <Button data-do="save-applied" onClick={saveApplied}>
            {messages.file.saveApplied}
          </Button>
        )}
      </div>
      <div role="status">
        {news?.heading && <strong>{news.heading}</strong>}
        {news?.text && <p>{news.text}</p>}
        {news?.problems && <ProblemList problems={news.problems} />}
      </div>
      {news?.toMend && (
        <Button data-do="mend-file" onClick={() => mend(news.toMend ?? '')}>
          {messages.file.mend}
        </Button>
      )}
    </div>
  );
}
