import type { Experiment, SendStep, Step } from '@offset-zero/sim';

const INSTANT: readonly Step['type'][] = [
  'consume',
  'mark',
  'kill',
  'power-off',
  'wipe',
  'isolate',
  'cut',
  'slow',
  'heal',
  'drop-response',
];

/** When each step begins, as far as waits alone decide it. After a step that lasts by itself, only the run knows. */
function knownStarts({ steps, actions }: Experiment): Map<Step, number> {
  const starts = new Map(actions.map(({ atMs, step }): [Step, number] => [step, atMs]));
  let atMs = 0;
  for (const step of steps) {
    starts.set(step, atMs);
    if (step.type === 'wait') atMs += step.ms;
    else if (step.type === 'send' ? step.flush : !INSTANT.includes(step.type)) break;
  }
  return starts;
}

/** The producer's streams that have begun and not ended, each with the number of records that it has sent. */
export function runningStreams(experiment: Experiment, producer: string, atMs: number): Map<SendStep, number> {
  const running = new Map<SendStep, number>();
  for (const [step, startMs] of knownStarts(experiment)) {
    if (step.type !== 'send' || step.by !== producer || !step.everyMs || startMs > atMs) continue;
    const sent = Math.floor((atMs - startMs) / step.everyMs) + 1;
    if (sent < (step.count ?? 1)) running.set(step, sent);
  }
  return running;
}

export function withStreamsStopped(experiment: Experiment, producer: string, atMs: number): Experiment {
  const running = runningStreams(experiment, producer, atMs);
  const cut = (step: Step): Step =>
    step.type === 'send' && running.has(step) ? { ...step, count: running.get(step) } : step;
  return {
    ...experiment,
    steps: experiment.steps.map(cut),
    actions: experiment.actions.map((action) => ({ ...action, step: cut(action.step) })),
  };
}

const STEADY = { count: 60, everyMs: 2000 };

export function writesTo({ steps }: Experiment, producer: string, topic: string): boolean {
  return steps.some((step) => step.type === 'send' && step.by === producer && step.to === topic);
}

/** The producer writes from the start, or from its first transaction's, and the script is made long enough for it to finish. */
export function withSteadyStream(experiment: Experiment, by: string, to: string): Experiment {
  const stream: Step = { type: 'send', by, to, key: 'k{n}', value: `${by[0]}{n}`, ...STEADY };
  const waitedMs = experiment.steps.reduce((sum, step) => sum + (step.type === 'wait' ? step.ms : 0), 0);
  const missingMs = STEADY.count * STEADY.everyMs - waitedMs;
  const wait: Step[] = missingMs > 0 ? [{ type: 'wait', ms: missingMs }] : [];
  const { steps, producers } = experiment;
  const begun = steps.findIndex((step) => step.type === 'begin-transaction' && step.by === by);
  const isTransactional = producers.some(({ name, settings }) => name === by && settings['transactional.id']);
  const begin: Step[] = isTransactional && begun < 0 ? [{ type: 'begin-transaction', by }] : [];
  return { ...experiment, steps: [...steps.toSpliced(begun + 1, 0, ...begin, stream), ...wait] };
}
