import { expect, test } from 'vitest';
import { loadPlanFile } from '../../../src/workshop/plan/plan-file.ts';
import { click } from '../../../src/workshop/present/clicker.ts';
import { applyCommand, initialState, openRound } from '../../../src/workshop/protocol/state.ts';

test('the clicker closes a poll for good, and uncovers a timeline event by event', () => {
  const example = loadPlanFile('examples/outage/plan.yaml');
  const [, slide, poll, timeline] = example.steps;
  const plan = { ...example, steps: [poll, timeline, slide] };
  let state = initialState(plan);
  const press = (by) => {
    const { commands } = click({ plan, state, skipped: [], scene: null, nowMs: 0 }, by);
    state = commands.reduce((now, command) => applyCommand(plan, now, command, 0), state);
    return `${plan.steps[state.step].type} ${state.phase} ${state.stop}`;
  };
  const pages = [
    'poll vote 0',
    'poll reveal 0',
    ...[0, 1, 2, 3].map((stop) => `timeline show ${stop}`),
    'slide show 0',
  ];
  expect(openRound(state)).toBe(1);
  expect(pages.slice(1).map(() => press(1))).toEqual(pages.slice(1));
  expect(pages.slice(1).map(() => press(-1))).toEqual(pages.slice(0, -1).reverse());
  expect(openRound(state)).toBeNull();
});
