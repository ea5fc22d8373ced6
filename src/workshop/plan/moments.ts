import {
  BEFORE_START_MS,
  isQuery,
  likelyName,
  queryValue,
  readDuration,
  runExperiment,
  unknownReference,
} from '@offset-zero/sim';
import { betweenSteps, firstSteps, type Moment, momentOfMark } from '../../widgets/player/playback.ts';
import type { Place } from './place.ts';
import type { Played } from './runs.ts';

function plainMoment(place: Place, played: Played, moment: string): Moment {
  const { experiment, run } = played;
  const marked = momentOfMark(experiment, run, moment);
  if (marked) return marked;
  if (moment === 'end') return { atMs: run.atMs };
  const count = Number(/^step (\d+)$/.exec(moment)?.[1]);
  if (count <= experiment.steps.length) {
    return betweenSteps(experiment, count, runExperiment(firstSteps(experiment, count)).atMs);
  }
  const isAsked = moment.includes('.') && isQuery(moment);
  const atMs = readDuration(moment) ?? (isAsked ? place.blaming(() => queryValue(run, moment)) : undefined);
  if (atMs === undefined) place.refuse(unknownReference('mark', moment, [...Object.keys(run.marks), 'end']));
  if (typeof atMs === 'number' && atMs >= 0) return { atMs };
  const [, type] = /^facts\[type=([^\]]+)\]/.exec(moment) ?? [];
  const types: string[] = [...new Set(run.facts.map((fact) => fact.type))];
  return place.refuse(
    type === undefined || types.includes(type)
      ? { code: 'no-moment', found: moment }
      : { code: 'bad-query', query: moment, part: `type=${type}`, nearest: likelyName(type, types) },
  );
}

/** A mark, `end`, `step 3`, a time such as `12s` or a query that gives one, and after any of them `+ 100ms` or `- 1ms`. */
export function momentOf(place: Place, played: Played, text: string): Moment {
  const [, base = text, sign, delay = ''] = /^(.+) ([+-]) (.+)$/.exec(text) ?? [];
  const delayMs = readDuration(delay);
  const moment =
    delayMs === undefined
      ? plainMoment(place, played, text)
      : { atMs: plainMoment(place, played, base).atMs + (sign === '+' ? delayMs : -delayMs) };
  return moment.atMs >= BEFORE_START_MS && moment.atMs <= played.run.atMs
    ? moment
    : place.refuse({ code: 'no-moment', found: text });
}
