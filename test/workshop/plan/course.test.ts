import { readFileSync } from 'node:fs';
import { runExperiment } from '@offset-zero/sim';
import { describe, expect, test } from 'vitest';
import { plainText } from '../../../src/i18n/quiz/template.ts';
import { courseBlocks, courseLibrary, coursePlan, coursePlanNames } from '../../../src/workshop/plan/course.ts';
import { readPlan } from '../../../src/workshop/plan/read-plan.ts';
import { resolvePlan } from '../../../src/workshop/plan/resolve.ts';

const plans = coursePlanNames().map((name) => coursePlan(name));
const steps = new Map(plans.flatMap((plan) => plan.steps).map((step) => [step.id, step]));
const minutesOf = (some) => some.reduce((sum, { minutes }) => sum + minutes, 0);

test('the course has plans from 90 minutes to a day, each of its own length, by which the print page names it', () => {
  expect(Object.fromEntries(plans.map(({ name, steps }) => [name, minutesOf(steps)]))).toEqual({
    '90-minutes': 90,
    operations: 105,
    consumers: 120,
    producers: 150,
    'three-hours': 180,
    'full-day': 480,
  });
});

describe.each(plans)('$name', (plan) => {
  test('is accepted by a room, and begins with how to join', () => {
    expect(readPlan(plan).steps[0].showsJoin).toBe(true);
  });

  test('has a break at least every 95 minutes, and a sixth of its time to cut', () => {
    let sitting = 0;
    for (const { id, type, minutes } of plan.steps) {
      sitting = type === 'break' ? 0 : sitting + minutes;
      expect(sitting, id).toBeLessThanOrEqual(95);
    }
    expect(minutesOf(plan.steps.filter(({ isCut }) => isCut))).toBeGreaterThanOrEqual(plan.minutes / 6);
  });
});

test('every block is in a plan, so the build checks it', () => {
  expect(courseBlocks().filter((name) => !steps.has(name.replace('/', '-')))).toEqual([]);
});

test('every step has notes, and the same parts in both languages', () => {
  for (const step of steps.values()) {
    const texts = (lang) => [step.title, ...(step.stops ?? []).map(({ caption }) => caption)].map((text) => text[lang]);
    const shape = (lang) => [step.notes[lang].length, step.points?.[lang].length, step.task?.[lang].length > 0];
    expect(shape('ko'), step.id).toEqual(shape('ru'));
    expect(step.notes.ko.length, step.id).toBeGreaterThanOrEqual(step.type === 'break' ? 1 : 2);
    for (const line of [...texts('ko'), ...step.notes.ko]) expect(plainText(line), step.id).toMatch(/^[^а-я]+$/);
    for (const line of [...texts('ru'), ...step.notes.ru]) expect(plainText(line), step.id).toMatch(/^[^가-힣]+$/);
  }
});

/** A caption is prose, so these hold each one that rests on timing to the facts so far: one count for each run. */
test.each([
  ['partitions-split', 'sent', 'consumer-joined', [1]],
  ['keys-repartition', 'paid', 'records-read', [0]],
  ['keys-repartition', 'overtaken', 'records-read', [3]],
  ['offsets-gap', 'held', 'offset-committed', [2]],
  ['offsets-gap', 'held', 'consumer-crashed', [0]],
  ['storage-power', 'down', 'send-acked', [4, 4]],
  ['storage-power', 'down', 'broker-down', [1, 1]],
  ['storage-expiry', 'day-14', 'segment-deleted', [1]],
  ['replication-fetch', 'copied', 'follower-reported', [0]],
  ['replication-fetch', 'committed', 'records-read', [0]],
  ['isr-cut', 'stalled', 'isr-changed', [0]],
  ['isr-cut', 'shrunk', 'isr-changed', [1]],
  ['acks-side-by-side', 'dead', 'send-acked', [0, 2, 1]],
  ['acks-side-by-side', 'dead', 'leader-elected', [0, 0, 0]],
  ['failover-crash', 'returned', 'leader-elected', [1]],
  ['failover-diverge', 'stray', 'broker-down', [1]],
  ['failover-unclean', 'dead', 'broker-down', [3]],
  ['failover-unclean', 'offline', 'leader-elected', [0]],
  ['failover-last-replica', 'dark', 'truncated', [1, 1]],
  ['failover-last-replica', 'back', 'leader-elected', [1, 0]],
  ['retries-idempotence', 'failed', 'appended', [2, 2]],
])('%s rests at "%s" with the count of %s that its caption needs', (id, name, type, counts) => {
  const step = steps.get(id);
  const { atMs } = step.stops.find((stop) => stop.name === name);
  const count = ({ experiment }) =>
    runExperiment(experiment).facts.filter((fact) => fact.type === type && fact.atMs <= atMs).length;
  expect((step.runs ?? [step]).map(count)).toEqual(counts);
});

test('the example in docs/plans.md is a plan', () => {
  const [, text] = /^```yaml\n(.+?)^```/ms.exec(readFileSync('docs/plans.md', 'utf8'));
  const { steps } = resolvePlan([{ name: 'plan.yaml', text }], courseLibrary());
  expect(steps.map(({ type }) => type)).toEqual(['slide', 'question']);
});
