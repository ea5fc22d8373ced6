import type { Experiment, Link, SendStep, Step } from '@offset-zero/sim';
import { formatBytes, formatDuration } from '../format.ts';
import type { Language } from '../language.ts';
import { quizMessages } from './index.ts';
import { assignments, code, isBroker, namesController, nodesIn, sentTexts, type ToldStep } from './step-parts.ts';
import { type Span, spansOf } from './template.ts';

/** The steps of an experiment in a word or two each. setup/lines.ts tells the same in sentences. */

export interface Tile {
  type: Step['type'];
  text: Span[];
}

function about(template: string, subject: string | number): string {
  return template.replace('#', () => String(subject));
}

function joined(parts: readonly (string | false | null | undefined)[], separator = ' '): string {
  return parts.filter(Boolean).join(separator);
}

/** Records that differ only in key and value share a tile. */
function manner({ key: _key, value: _value, ...rest }: SendStep): string {
  return JSON.stringify(rest);
}

function sendText(lang: Language, experiment: Experiment, sends: readonly [SendStep, ...SendStep[]]): string {
  const { strip } = quizMessages[lang];
  const { producers, topics, steps } = experiment;
  const [{ by, to, count = 1, partition, size, ageMs, aheadMs, everyMs, flush }] = sends;
  const { replicas, settings } = topics.find(({ name }) => name === to) ?? { replicas: [], settings: {} };
  const keys = steps.flatMap((step) => (step.type === 'send' ? [step.key] : []));
  const distinct = new Set(keys).size;
  const doKeysMatter =
    (distinct > 1 && distinct < keys.length) ||
    replicas.length > 1 ||
    steps.some(({ type }) => type === 'add-partitions') ||
    String(settings['cleanup.policy']).includes('compact');
  const record = (step: SendStep): string => {
    const key = step.key === null ? strip.noKey : sentTexts(step, 'key');
    const value = step.value === null ? 'tombstone' : step.value && sentTexts(step, 'value');
    const hasKey = (doKeysMatter && partition === undefined) || step.value === null;
    if (count > 1) return joined([strip.records(count), hasKey ? key : value], ': ');
    if (!hasKey) return value || strip.records(1);
    return step.key === null ? joined([value, key]) : joined([key, value], ':');
  };
  const place = joined([topics.length > 1 && code(to), partition !== undefined && `P${partition}`]);
  const what = joined([producers.length > 1 && `${code(by)}:`, sends.map(record).join(', '), place && `→ ${place}`]);
  return joined(
    [
      what,
      size !== undefined && about(count > 1 ? strip.size : '#', formatBytes(lang, size)),
      ageMs !== undefined && about(strip.age, formatDuration(lang, ageMs)),
      aheadMs !== undefined && about(strip.ahead, formatDuration(lang, aheadMs)),
      everyMs !== undefined && about(strip.every, formatDuration(lang, everyMs)),
      flush && count > 1 && strip.apart,
    ],
    ' · ',
  );
}

export function nodeNames(lang: Language, experiment: Experiment, step: Step): string[] {
  const { strip } = quizMessages[lang];
  return nodesIn(step).map((id) => (isBroker(experiment, id) ? strip.brokers([id]) : strip.controller(id)));
}

function stepText(lang: Language, experiment: Experiment, step: Exclude<ToldStep, SendStep>): string {
  const { strip } = quizMessages[lang];
  const names = namesController(experiment, step) ? nodeNames(lang, experiment, step) : null;
  const nodes = (ids: readonly number[]): string => names?.join(', ') ?? strip.brokers(ids);
  const link = (ends: Link): string => names?.join(' – ') ?? strip.link(...ends);
  const time = (ms: number): string => formatDuration(lang, ms);
  switch (step.type) {
    case 'poll':
      return joined([
        about(step.process === false ? strip.take : strip.poll, code(step.by)),
        step.max !== undefined && about(strip.atMost, step.max),
      ]);
    case 'consume':
      return joined(
        [about(strip.consume, code(step.by)), step.everyMs > 0 && about(strip.perRecord, time(step.everyMs))],
        ' · ',
      );
    case 'commit':
      return `${about(strip.commit, code(step.by))}${step.offset === undefined ? '' : `: ${step.offset}`}`;
    case 'stall':
      return `${about(strip.stall, code(step.by))}: ${time(step.forMs)}`;
    case 'send-offsets':
      return `${about(strip[step.type], code(step.by))}: ${code(step.of)}`;
    case 'begin-transaction':
    case 'commit-transaction':
    case 'abort-transaction':
    case 'crash-producer':
    case 'process':
    case 'pause':
    case 'close':
    case 'crash':
      return about(strip[step.type], code(step.by));
    case 'seek': {
      const { by, to } = step;
      if (typeof to === 'object') return `${code(by)} ${about(strip.seek.ago, time(to.agoMs))}`;
      return `${code(by)} ${typeof to === 'number' ? about(strip.seek.offset, to) : strip.seek[to]}`;
    }
    case 'cut':
      return about(strip.cut, link(step.link));
    case 'slow':
      return `${about(strip.slow, link(step.link))}: +${time(step.delayMs)}`;
    case 'heal':
      if (step.target === 'all') return strip.heal;
      return `${strip.heal}: ${typeof step.target === 'number' ? nodes([step.target]) : link(step.target)}`;
    case 'drop-response':
      return strip.dropResponse;
    case 'add-partitions':
      return `${code(step.topic)} → ${strip.partitions(step.total)}`;
    case 'alter':
      return assignments(step.settings);
    case 'reassign':
      return step.replicas ? `${strip.reassign} → ${step.replicas.join(', ')}` : strip.cancelReassignment;
    case 'elect':
      return strip.elect[step.election];
    default:
      return about(strip.faults[step.type], nodes(step.brokers));
  }
}

/** `markText` gives the name of a mark that the learner should see. */
export function tilesOf(
  lang: Language,
  experiment: Experiment,
  steps: readonly Step[],
  markText: (mark: string) => Span[] | undefined,
): Tile[] {
  const merged: (Exclude<Step, SendStep> | [SendStep, ...SendStep[]])[] = [];
  for (const step of steps.filter((each) => each.type !== 'mark' || markText(each.name))) {
    const last = merged.at(-1);
    if (step.type === 'send') {
      if (Array.isArray(last) && manner(last[0]) === manner(step)) last.push(step);
      else merged.push([step]);
    } else if (step.type === 'wait' && last && 'ms' in last) merged.splice(-1, 1, { ...step, ms: last.ms + step.ms });
    else merged.push(step);
  }
  return merged.map((step): Tile => {
    if (Array.isArray(step)) return { type: 'send', text: spansOf(lang, sendText(lang, experiment, step)) };
    if (step.type === 'mark') return { type: 'mark', text: markText(step.name) ?? [] };
    return {
      type: step.type,
      text: spansOf(lang, step.type === 'wait' ? formatDuration(lang, step.ms) : stepText(lang, experiment, step)),
    };
  });
}
