import type { Fact, FactType, Timeline } from '@offset-zero/sim';
import { storyOf } from '../player/story.ts';
import { toneOf } from '../player/tone.ts';

export { factSentence } from '../narration/sentence.ts';

/** What happened, and to whom. Two runs that differ only in a fact's time or figures have the same news. */
function gist(fact: Fact): string {
  return JSON.stringify(fact, ['type', 'producer', 'consumer', 'broker', 'leader', 'partition', 'records']);
}

/** These would hide the news that they follow: a change of the ISR, and what a poll has read. */
function isAfterword(fact: Fact): boolean {
  return fact.type === 'elr-changed' || (fact.type === 'poll-ended' && fact.count > 0 && fact.hidden === 0);
}

/** The learner's doing: what followed their last action, or else what the run as written doesn't have. */
function ownOf(past: readonly Fact[], timeline: Timeline, written: Timeline, atMs: number): Fact[] {
  const action = timeline.experiment.actions.findLast((each) => each.atMs <= atMs);
  if (action) return past.filter((fact) => fact.atMs >= action.atMs);
  const known = new Set(storyOf(written, false).map(gist));
  return past.filter((fact) => !known.has(gist(fact)));
}

/** The one fact that captions a run at this moment: the worst or latest of the learner's doing, or failing that, of all. */
export function newsOf(
  timeline: Timeline,
  written: Timeline,
  atMs: number,
  types?: readonly FactType[],
): Fact | undefined {
  const past = storyOf(timeline, false).filter(
    (fact) => fact.atMs <= atMs && !isAfterword(fact) && (types?.includes(fact.type) ?? true),
  );
  const own = ownOf(past, timeline, written, atMs);
  const facts = own.length > 0 ? own : past;
  return facts.findLast((fact) => toneOf(fact) === 'bad') ?? facts.at(-1);
}
