import { finish, parseExperiment, searchFaults, Timeline } from '@offset-zero/sim';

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

/** From each file's text: the outcome of every variant with all its facts, a view from the middle, and a fork. */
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
  const unsafe = sources.find(({ name }) => name.endsWith('/leader-only.yaml'))!;
  outcomes['a search for faults'] = written(finish(searchFaults(parseExperiment(unsafe.text), { faults: 1 })));
  return outcomes;
}
