import type { Experiment } from '../../engine/experiment/types.ts';
import type { RunResult } from '../../engine/run.ts';
import { withSettings } from '../../formats/experiment/change.ts';
import type { Moves } from '../../formats/quiz/types.ts';

/** Moves that a goal doesn't need, and what they cost. */

const BAD_FATES = ['lost', 'duplicated', 'reordered', 'skipped', 'read-twice', 'unavailable', 'failed'] as const;
export type Damage = (typeof BAD_FATES)[number] | 'left-broken' | 'out-of-sync' | 'uncommitted';

/** A cut link costs nothing while nobody writes, so the faults that still stand are counted themselves. */
function standingFaults(facts: RunResult['facts']): number {
  const standing = new Set<string>();
  for (const fact of facts) {
    if (fact.type === 'link-cut' || fact.type === 'link-slowed') standing.add(`link ${fact.link}`);
    else if (fact.type === 'link-healed') standing.delete(`link ${fact.link}`);
    else if (fact.type === 'broker-isolated') standing.add(`isolated ${fact.broker}`);
    else if (fact.type === 'broker-reconnected') standing.delete(`isolated ${fact.broker}`);
    else if (fact.type === 'broker-down') standing.add(`down ${fact.broker}`);
    else if (fact.type === 'broker-up') standing.delete(`down ${fact.broker}`);
    else if (fact.type === 'controller-isolated') standing.add(`isolated ${fact.controller}`);
    else if (fact.type === 'controller-reconnected') standing.delete(`isolated ${fact.controller}`);
    else if (fact.type === 'controller-down') standing.add(`down ${fact.controller}`);
    else if (fact.type === 'controller-up') standing.delete(`down ${fact.controller}`);
  }
  return standing.size;
}

function damageIn({ ledger, partitions, committed, facts }: RunResult): Map<Damage, number> {
  const sum = (counts: number[]): number => counts.reduce((all, count) => all + count, 0);
  const behind = Object.values(partitions).map(({ replicas, isr }) => Object.keys(replicas).length - isr.length);
  return new Map<Damage, number>([
    ...BAD_FATES.map((fate) => [fate, ledger.filter(({ fates }) => fates.includes(fate)).length] as const),
    ['left-broken', standingFaults(facts)],
    ['out-of-sync', sum(behind)],
    ['uncommitted', -Object.keys(committed).length],
  ]);
}

/** The gravest way in which a run ends worse than another. */
export function worseIn(run: RunResult, than: RunResult): Damage | null {
  const before = damageIn(than);
  return [...damageIn(run)].find(([damage, count]) => count > (before.get(damage) ?? 0))?.[0] ?? null;
}

/** A mark takes a dropped action's place, so that the run lasts as long and no harm of mere time is blamed on it. */
function oneFewer({ settings, actions }: Moves): Moves[] {
  const entries = Object.entries(settings).sort(([a], [b]) => (a < b ? -1 : 1));
  return [
    ...actions.flatMap(({ atMs, step }, index) => {
      const blank = { atMs, step: { type: 'mark' as const, name: `dropped-${index}` } };
      return step.type === 'mark' ? [] : { settings, actions: actions.map((it, at) => (at === index ? blank : it)) };
    }),
    ...entries.map((dropped) => ({ settings: Object.fromEntries(entries.filter((it) => it !== dropped)), actions })),
  ].reverse();
}

export interface Played {
  moves: Moves;
  run: RunResult;
}

/** Drops one move after another, while the run still passes and ends no worse. `play` gives only runs that pass. */
export function withoutExtras(played: Played, play: (moves: Moves) => RunResult | undefined): Played {
  for (const moves of oneFewer(played.moves)) {
    const run = play(moves);
    if (run && !worseIn(run, played.run)) return withoutExtras({ moves, run }, play);
  }
  return played;
}

/** The experiment under the settings that these moves leave behind, which is all that a search for faults reads. */
export function settledBy(experiment: Experiment, { settings, actions }: Moves): Experiment {
  const altered = [...actions]
    .sort((a, b) => a.atMs - b.atMs)
    .flatMap(({ step }) =>
      step.type === 'alter'
        ? Object.entries(step.settings).map(([name, value]) => [`${step.topic}/${name}`, value])
        : [],
    );
  return withSettings(experiment, { ...settings, ...Object.fromEntries(altered) });
}

export function settingsKey({ config, topics, producers, controllers }: Experiment): string {
  return JSON.stringify([config, topics, producers, controllers]);
}
