import { useStore } from '@nanostores/preact';
import { computed } from 'nanostores';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatDuration } from '../../i18n/format.ts';
import type { Language } from '../../i18n/language.ts';
import { progressMessages } from '../../i18n/progress/index.ts';
import { Frame } from '../kit/Frame.tsx';
import { Icon } from '../kit/Icon.tsx';
import './overview.css';
import { createProgress } from './progress.ts';
import { isDue, type QuizRecord } from './record.ts';
import { Transfer } from './TransferButtons.tsx';

export interface ChapterQuizzes {
  title: string;
  href: string;
  quizzes: { name: string; title: string }[];
}

type RecordOf = (name: string) => QuizRecord | undefined;

const HOUR_MS = 3_600_000;

/** What is done in each chapter, and the missed questions that are coming back. */
export function Overview({ lang, chapters }: { lang: Language; chapters: ChapterQuizzes[] }): JSX.Element {
  const messages = progressMessages[lang];
  const { stores, $all } = useMemo(() => {
    const byName = new Map(chapters.flatMap(({ quizzes }) => quizzes.map(({ name }) => [name, createProgress(name)])));
    const atoms = [...byName.values()].map(({ $progress }) => $progress);
    return { stores: byName, $all: computed(atoms, (...all) => all) };
  }, [chapters]);
  const all = useStore($all);
  useEffect(() => {
    const refresh = (): void => {
      for (const store of stores.values()) store.refresh();
    };
    // `pageshow` is for coming back from a question, when the browser restores this page as it was.
    const events = ['storage', 'pageshow'];
    refresh();
    for (const event of events) addEventListener(event, refresh);
    return () => {
      for (const event of events) removeEventListener(event, refresh);
    };
  }, [stores]);
  const recordOf: RecordOf = (name) => stores.get(name)?.$progress.get().record;
  const solved = all.filter(({ record }) => record?.solved).length;
  const unreadable = all.filter(({ trouble }) => trouble === 'damaged' || trouble === 'newer').length;
  return (
    <Frame lang={lang} title={messages.solvedOf(solved, stores.size)} class="oz-overview">
      {unreadable > 0 && <p class="oz-refusal">{messages.unreadable(unreadable)}</p>}
      <Review chapters={chapters} recordOf={recordOf} />
      <div>
        {chapters.map((chapter) => (
          <Chapter key={chapter.href} chapter={chapter} recordOf={recordOf} />
        ))}
      </div>
      <Transfer stores={stores} />
    </Frame>
  );
}

function Review({ chapters, recordOf }: { chapters: ChapterQuizzes[]; recordOf: RecordOf }): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(progressMessages);
  const nowMs = Date.now();
  const missed = chapters
    .flatMap(({ href, quizzes }) => quizzes.map((quiz) => ({ ...quiz, href, atMs: recordOf(quiz.name)?.reviewAtMs })))
    .filter(({ atMs }) => atMs != null)
    .sort((a, b) => (a.atMs ?? 0) - (b.atMs ?? 0));
  return (
    <div class="oz-review">
      <strong>{messages.review}</strong>
      {missed.length === 0 && <p>{messages.nothingToReview}</p>}
      <ul>
        {missed.map(({ name, title, href, atMs }) => {
          const isReady = isDue(recordOf(name), nowMs);
          const leftMs = Math.ceil(((atMs ?? 0) - nowMs) / HOUR_MS) * HOUR_MS;
          return (
            <li key={name} data-review={name} data-due={isReady}>
              <a href={`${href}?review=${name}#quiz-${name}`}>{title}</a>
              <span class="oz-chip" data-tone={isReady ? 'warn' : undefined}>
                {isReady ? messages.due : messages.dueIn(formatDuration(lang, leftMs))}
              </span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

function Chapter({ chapter, recordOf }: { chapter: ChapterQuizzes; recordOf: RecordOf }): JSX.Element {
  const messages = useMessages(progressMessages);
  const rows = chapter.quizzes.map((quiz) => {
    const record = recordOf(quiz.name);
    return {
      ...quiz,
      state: record?.solved ?? (record ? 'missed' : 'untried'),
      isSolved: Boolean(record?.solved),
    } as const;
  });
  return (
    <details>
      <summary>
        <strong>{chapter.title}</strong>
        <span class="oz-overview-cells" aria-hidden="true">
          {rows.map(({ name, state, isSolved }) => (
            <i key={name} data-state={isSolved ? 'solved' : state}>
              {state !== 'untried' && <Icon name={isSolved ? 'check' : 'cross'} />}
            </i>
          ))}
        </span>
        <span class="oz-hidden">{messages.solvedOf(rows.filter(({ isSolved }) => isSolved).length, rows.length)}</span>
      </summary>
      <ul>
        {rows.map(({ name, title, state, isSolved }) => (
          <li key={name} data-quiz-state={`${name} ${state}`}>
            <a href={`${chapter.href}#quiz-${name}`}>{title}</a>
            <span class="oz-chip" data-tone={isSolved ? 'good' : state === 'missed' ? 'warn' : undefined}>
              {messages.states[state]}
            </span>
          </li>
        ))}
      </ul>
    </details>
  );
}
