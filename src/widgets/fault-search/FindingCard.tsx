import { type Fact, type Finding, isOfCommits, isOfQuorum } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { type FaultSearchMessages, faultSearchMessages } from '../../i18n/fault-search/index.ts';
import type { Language } from '../../i18n/language.ts';
import { narrationMessages, type Sentence } from '../../i18n/narration/index.ts';
import { Button } from '../kit/Button.tsx';
import { Icon } from '../kit/Icon.tsx';
import '../narration/narration.css';
import { clockText } from '../player/clock-text.ts';
import { toneOf } from '../player/tone.ts';
import { Text } from './Text.tsx';

/** The words for an outage that has a name of its own. */
export function outageWordsOf(
  messages: FaultSearchMessages,
  finding: Finding,
): { harm: string; headline: string } | undefined {
  if (isOfCommits(finding)) return messages.commits;
  if (finding.isOfTransactions) return messages.transactions;
  return isOfQuorum(finding) ? messages.quorum : undefined;
}

export function headlineOf(messages: FaultSearchMessages, finding: Finding): string {
  return (
    outageWordsOf(messages, finding)?.headline ?? messages.headline[finding.unconfirmed ? 'unconfirmed' : finding.harm]
  );
}

function sentenceOf(lang: Language, fact: Fact, { values, replicas }: Finding): string {
  const names = 'records' in fact ? fact.records.map((id) => values[id] ?? '') : [];
  const sentence = narrationMessages[lang][fact.type] as Sentence<Fact['type']>;
  return sentence(fact, { count: names.length, names, isRange: false }, replicas.length > 1);
}

interface FindingCardProps {
  finding: Finding;
  /** The partition's number in the user's listing. Its run numbers it 0. */
  listed?: number | undefined;
  onPlay(): void;
}

export function FindingCard({ finding, listed = finding.partition, onPlay }: FindingCardProps): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(faultSearchMessages);
  const { harm, faults, reasons, robust, story, topics } = finding;
  return (
    <article class="oz-hunt-card" data-harm={harm} aria-label={headlineOf(messages, finding)}>
      <p class="oz-hunt-title">
        <strong>{headlineOf(messages, finding)}</strong>
        <span class="oz-chip">{messages.faultCount(faults.length)}</span>
        {!robust && (
          <span class="oz-chip" data-tone="warn">
            {messages.narrow}
          </span>
        )}
      </p>
      <p class="oz-hunt-note">
        <Text
          of={[messages.where({ ...finding, partition: listed }), topics.length > 1 && messages.alike(topics.slice(1))]}
        />
      </p>
      {faults.length > 0 && (
        <ol class="oz-hunt-faults">
          {faults.map((fault, index) => (
            <li key={index}>
              <span>
                <Text of={messages.fault(fault)} />
              </span>
            </li>
          ))}
        </ol>
      )}
      <p>
        <Text of={reasons.map((reason) => messages.reasons[reason])} />
      </p>
      {!robust && <p class="oz-hunt-note">{messages.narrowHint}</p>}
      <details>
        <summary>{messages.story}</summary>
        <ol class="oz-hunt-story">
          {story.map((fact) => (
            <li key={fact.id} class="oz-fact" data-tone={toneOf(fact)}>
              <span class="oz-fact-time">{clockText(lang, fact.atMs)}</span>
              <span>{sentenceOf(lang, fact, finding)}</span>
            </li>
          ))}
        </ol>
      </details>
      <Button data-do="play-finding" onClick={onPlay}>
        <Icon name="play" />
        {messages.play}
      </Button>
    </article>
  );
}
