import { SEARCH_LIMITS, type SearchRefusal } from '@offset-zero/sim';
import type { FaultSearchMessages } from '../../i18n/fault-search/index.ts';
import { type JobState, searchesOf } from './job.ts';

function refusalText(messages: FaultSearchMessages, refusal: SearchRefusal): string {
  if (refusal.code !== 'over-limit') return messages.refusals[refusal.code];
  return messages.overLimit(refusal.limit, refusal.found, SEARCH_LIMITS[refusal.limit]);
}

/** Why the work is not whole, if it has ended so. */
function shortfallOf(messages: FaultSearchMessages, state: JobState): string | undefined {
  const { phase, check } = state;
  const searches = searchesOf(state);
  const unsearched = (check?.subjects ?? 0) - searches.length;
  if (phase === 'failed') return messages.failed;
  if (phase === 'cancelled' && unsearched > 0) return `${messages.cancelled} ${messages.shapesLeft(unsearched)}`;
  if (phase === 'cancelled' && !check?.current?.fix) return messages.cancelled;
  if (searches.some(({ report }) => report.status === 'stopped')) return messages.unfinished;
  return phase === 'cancelled' ? messages.fix.cancelled : undefined;
}

/** The outcome in a line, and what must be said beside it. Empty while nothing is known. */
export function verdictOf(messages: FaultSearchMessages, state: JobState): (string | undefined)[] {
  if (state.refusal) return [refusalText(messages, state.refusal)];
  const searches = searchesOf(state);
  const found = searches.flatMap(({ report }) => report.findings).length;
  const shortfall = shortfallOf(messages, state);
  const { result, present = [], gaps = [], assumed = [] } = state.check ?? {};
  const titled = (title: string): string => (assumed.length > 0 ? messages.assuming(title, assumed.length) : title);
  if (found > 0) return [titled(messages.found(found)), shortfall];
  if (present.length > 0) return [titled(messages.present.title), shortfall];
  if (shortfall || state.phase !== 'done') return [shortfall];
  const nothing = titled(messages.nothingFound(searches[0]?.report.scope.faults ?? 0));
  if (result === 'nothing-found') return [nothing, messages.notAProof];
  if (gaps.some(({ gap }) => gap === 'no-elr')) return [messages.undecided];
  return gaps.length > 0 ? [messages.noAllClear, `${nothing}.`] : [messages.unfinished];
}
