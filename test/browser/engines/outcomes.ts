import { parseExperiment, Timeline } from '@offset-zero/sim';

export interface Source {
  name: string;
  text: string;
}

/** JSON alone would make null of NaN and the infinities, and {} of a Map or a Set. */
function written(value: unknown) {
  return JSON.stringify(value, (_key, part) => {
    if (typeof part === 'number' && !Number.isFinite(part)) return String(part);
    return part instanceof Map || part instanceof Set ? [...part] : part;
  });
}

/** Every variant of every file, from its text: the outcome with all facts, a view from the middle, and a learner's fork. */
export function outcomesOf(sources: Source[]) {
  const outcomes: Record<string, string> = {};
  for (const { name, text } of sources) {
    const asWritten = parseExperiment(text);
    const run = new Timeline(asWritten);
    const middleMs = run.endMs / 2;
    outcomes[name] = written(run.result);
    outcomes[`${name}, the view halfway`] = written(run.viewAt(middleMs));
    outcomes[`${name}, broker 1 killed halfway`] = written(run.fork(middleMs, { type: 'kill', brokers: [1] }).result);
    for (const [variant, params] of Object.entries(asWritten.variants)) {
      outcomes[`${name}@${variant}`] = written(new Timeline(parseExperiment(text, params)).result);
    }
  }
  return outcomes;
}
