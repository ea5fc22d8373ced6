import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SETTINGS } from '@offset-zero/sim';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { STEP_TYPES } from '../../src/sim/engine/steps/kinds.ts';
import { SCHEMA_NAMES, schemaText } from '../../src/workshop/schemas/schemas.ts';

const ajv = new Ajv({ strictTypes: false, inlineRefs: false, code: { optimize: false } });
const schemas = Object.fromEntries(SCHEMA_NAMES.map((name) => [name, JSON.parse(schemaText(name))]));
const faultsIn = (schema, text) => {
  const validate = ajv.compile(schemas[schema]);
  return validate(parse(text, { merge: true }))
    ? []
    : validate.errors.map((error) => `${error.instancePath} ${error.message}`);
};
const filesIn = (folder) => readdirSync(folder).flatMap((name) => (name.endsWith('.yaml') ? join(folder, name) : []));
const example = (name) => readFileSync(join('examples/outage', name), 'utf8');
const schemaNamedIn = (text) => /\$schema=schemas\/(\w+)\.json/.exec(text)[1];

test.each([
  ['experiment', 'content/experiments'],
  ['experiment', 'test/kafka/cases'],
  ['scene', 'content/scenes'],
  ['quiz', 'content/quizzes'],
  ['wording', 'content/ko/quizzes'],
  ['wording', 'content/ru/quizzes'],
  ['plan', 'content/workshops'],
  ['blocks', 'content/workshops/blocks'],
])('the schema of a %s passes every file in %s', (schema, folder) => {
  const files = filesIn(folder);
  expect(files.length).toBeGreaterThan(2);
  expect(
    files.flatMap((file) => faultsIn(schema, readFileSync(file, 'utf8')).map((fault) => `${file}: ${fault}`)),
  ).toEqual([]);
});

test("each of the example's files passes the schema that it points an editor to", () => {
  const texts = filesIn('examples/outage').map((file) => readFileSync(file, 'utf8'));
  expect(texts.flatMap((text) => faultsIn(schemaNamedIn(text), text))).toEqual([]);
});

test("an editor is offered every step and setting in the engine's tables", () => {
  expect(Object.keys(schemas.experiment.$defs.experimentStep.properties)).toEqual(STEP_TYPES);
  const text = schemaText('experiment');
  expect(
    Object.values(SETTINGS)
      .flatMap(Object.keys)
      .filter((name) => !text.includes(`"${name}":`)),
  ).toEqual([]);
});

test('a scene may hold its experiment, which is then checked too', () => {
  const inline = (topic) =>
    example('loop.yaml').replace('slow-worker', `{ format: 1, brokers: 1, topics: { jobs: ${topic} } }`);
  expect(faultsIn('scene', inline('{ partitions: 2 }'))).toEqual([]);
  expect(faultsIn('scene', inline('{ partitons: 2 }'))).not.toEqual([]);
});

test.each([
  ['slow-worker.yaml', 'format: 1', 'format: 2'],
  ['slow-worker.yaml', 'brokers: 1', 'brokers: 0'],
  ['slow-worker.yaml', 'consumers:', 'consumer:'],
  ['slow-worker.yaml', '    topic: jobs\n', ''],
  ['slow-worker.yaml', 'max.poll.interval.ms', 'max.poll.interval'],
  ['slow-worker.yaml', 'interval.ms: 7000', 'interval.ms: 7s'],
  ['slow-worker.yaml', 'earliest', 'beginning'],
  ['slow-worker.yaml', 'app: {}', 'app: { acks: 2 }'],
  ['slow-worker.yaml', 'jobs: {}', 'jobs: { acks: all }'],
  ['slow-worker.yaml', '- poll:', '- pol:'],
  ['slow-worker.yaml', 'poll: worker', 'kill: broker-1'],
  ['slow-worker.yaml', '26500ms', '26500'],
  ['slow-worker.yaml', 'to: jobs, ', ''],
  ['slow-worker.yaml', '  - mark: sent', '    mark: sent'],
  ['slow-worker.yaml', '.count: 4', '.count: { atLeast: 4 }'],
  ['loop.yaml', 'view: lag', 'view: lags'],
  ['loop.yaml', '  captions:', '  caption:'],
  ['what-happens.yaml', 'kind: choice', 'kind: number'],
  ['what-happens.yaml', 'view: bookmarks', 'view: bookmark'],
  ['what-happens.yaml', 'facts:', 'answer: repeated\nfacts:'],
  ['fix-it.yaml', 'solution:', 'par: 0\nsolution:'],
  ['fix-it.yaml', '{ settings: { max.poll.records: 1 } }', '{ actions: [{ kill: 1 }] }'],
  ['fix-it.ru.yaml', 'hints:', 'hint:'],
  ['plan.yaml', 'kind: poll', 'kind: vote'],
  ['plan.yaml', 'minutes: 2', 'minutes: 1.5'],
  ['plan.yaml', 'picture:', 'image:'],
  ['plan.yaml', 'at: "14:10"', 'at: 14.10'],
  ['plan.yaml', 'tone: bad', 'tone: red'],
  ['plan.yaml', ', quiz: fix-it', ''],
])('%s with %j as %j fails its schema', (name, from, to) => {
  const text = example(name);
  expect(text).toContain(from);
  expect(faultsIn(schemaNamedIn(text), text.replace(from, to))).not.toEqual([]);
});
