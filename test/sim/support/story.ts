import { parseExperiment, queryValue, Timeline } from '@offset-zero/sim';

const TRANSCRIBED = [
  ...['broker', 'follower', 'leader', 'epoch', 'basis', 'records', 'offset', 'from', 'to', 'isr', 'elr', 'holders'],
  ...['attempt', 'error', 'how', 'cleanShutdown', 'reason'],
];

/** Three brokers, the topic `t` on all of them, the producer `app` and the consumer `reader`. */
export function fileOf({ config = '', topic = '', replicas = '[[1, 2, 3]]', app = '', reader = '' }, steps: string) {
  return `format: 1
brokers: 3
config: { ${config} }
topics: { t: { replicas: ${replicas}, ${topic} } }
producers: { app: { ${app} } }
consumers: { reader: { topic: t, auto.offset.reset: earliest, ${reader} } }
steps:
${steps
  .split(/[\n;]/)
  .map((step) => step.trim().replace(/^send (.*)/, 'send: { by: app, to: t, value: $1 }'))
  .filter(Boolean)
  .map((step) => `  - ${step}\n`)
  .join('')}`;
}

/** Steps go one to a line or between semicolons; `send one, key: k` is short for a send by `app` to `t`. */
export function story(setup, steps: string, options = {}) {
  const timeline = new Timeline(parseExperiment(fileOf(setup, steps)), options);
  const factsOf = (type) => timeline.facts.filter((fact) => fact.type === type);
  return {
    timeline,
    factsOf,
    get: (query) => queryValue(timeline.result, query),
    log: (broker) => timeline.result.partitions['t-0'].replicas[broker].records.map(({ value }) => value),
    /** The types of the causes of the first such fact, nearest first. */
    why: (type) => timeline.causesOf(factsOf(type)[0].id).map((fact) => fact.type),
    /** One line for each fact whose type matches. */
    transcript: (types: RegExp) =>
      timeline.facts
        .filter((fact) => types.test(fact.type))
        .map((fact) => [fact.type, ...TRANSCRIBED.filter((key) => key in fact).map((key) => `${key}=${fact[key]}`)])
        .map((words) => `\n${words.join(' ')}`)
        .concat('\n')
        .join(''),
  };
}
