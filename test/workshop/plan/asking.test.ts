import { expect, test } from 'vitest';
import { plainText } from '../../../src/i18n/quiz/template.ts';
import { courseLibrary } from '../../../src/workshop/plan/course.ts';
import { forParticipants } from '../../../src/workshop/plan/for-participants.ts';
import { readPlan } from '../../../src/workshop/plan/read-plan.ts';
import { resolvePlan } from '../../../src/workshop/plan/resolve.ts';
import { SCENE_TEXT } from '../../embed/support.ts';

function stepsOf(step: string) {
  const files = [
    {
      name: 'plan.yaml',
      text: `format: 1\nminutes: 5\nru: { title: План }\nsections: [{ ru: Часть, steps: [${step}] }]`,
    },
    { name: 'alone.yaml', text: SCENE_TEXT },
    { name: 'ours.yaml', text: 'format: 1\nblocks: { alone: { kind: scene, minutes: 9, scene: alone } }' },
  ];
  return readPlan(resolvePlan(files, courseLibrary())).steps;
}

test.each(['{ kind: scene, minutes: 5, scene: alone, cut: true }', '{ use: ours/alone, minutes: 5, cut: true }'])(
  '%s has the room vote on the prediction first, and answers it at the last stop',
  (step) => {
    const [poll, scene, ...rest] = stepsOf(step);
    expect([poll, scene, rest]).toMatchObject([
      { type: 'poll', isPrediction: true, minutes: 1, isCut: true },
      { type: 'run', startMinute: 1, minutes: 4, isCut: true },
      [],
    ]);
    expect(plainText(poll.question.ru)).toMatch(/^Смотрите на .* Что будет с paid\?$/);
    expect(poll.options.map(({ letter, label }) => letter + plainText(label.ru))).toEqual(['AУцелеет', 'BПропадёт']);
    expect(scene.stops.map(({ caption }) => plainText(caption.ru))).toEqual([
      'Копия одна.',
      'Запись paid пропала. Ответ B: Пропадёт',
    ]);
    expect(plainText(poll.notes.ru[0])).toBe('Ответ B: Пропадёт');
    expect(JSON.stringify(forParticipants(poll))).not.toContain('Ответ');
  },
);

test('ask: false leaves the prediction out', () => {
  const [scene, ...rest] = stepsOf('{ kind: scene, minutes: 5, scene: alone, ask: false }');
  expect([scene.minutes, plainText(scene.stops[1].caption.ru), rest]).toEqual([5, 'Запись paid пропала.', []]);
});
