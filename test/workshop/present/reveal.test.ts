import { expect, test, vi } from 'vitest';
import { coursePlan } from '../../../src/workshop/plan/course.ts';
import { turnTo } from '../../../src/workshop/present/clicker.ts';
import { initialState } from '../../../src/workshop/protocol/state.ts';
import { createScene } from '../../../src/workshop/slides/scene.ts';

vi.stubGlobal('cancelAnimationFrame', () => {});

test("a question's run ends where its listed steps do, before a step that follows in the same millisecond", () => {
  const plan = coursePlan('full-day');
  const questions = plan.steps.filter((step) => step.type === 'question' && step.quiz.setup.through !== null);
  expect(questions).not.toEqual([]);
  for (const step of questions) {
    const { run } = turnTo(step, 0, initialState(plan), ['explain', 0]).find(({ type }) => type === 'run');
    const { clock, lanes } = createScene(step, true);
    clock.seek(run.atMs);
    const { factCount } = lanes[0].$view.get();
    const mark = lanes[0].$timeline.get().facts.find((fact) => fact.name === step.quiz.setup.through);
    expect([step.name, factCount]).toEqual([step.name, mark.id + 1]);
  }
}, 60_000);
