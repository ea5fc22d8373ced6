import { afterEach, expect, it, vi } from 'vitest';
import { beginFrame, paced } from '../../src/widgets/kit/redraw.ts';

let nowMs = 0;
vi.spyOn(performance, 'now').mockImplementation(() => nowMs);
afterEach(() => beginFrame(Number.POSITIVE_INFINITY));

function drawnPart(restMs = 0) {
  const part = { setState: vi.fn(), shouldComponentUpdate: undefined };
  paced(() => null, restMs).call(part, {});
  return part;
}

it('puts a part off once the frame is spent, and asks for it in the next', () => {
  const part = drawnPart();
  beginFrame(3);
  expect(part.shouldComponentUpdate()).toBe(true);
  nowMs += 4;
  expect(part.shouldComponentUpdate()).toBe(false);
  expect(part.setState).not.toHaveBeenCalled();
  expect(beginFrame(3)).toBe(true);
  expect(part.setState).toHaveBeenCalledOnce();
  expect(beginFrame(3)).toBe(false);
});

it('draws a part in the end on a device that overruns every frame', () => {
  const part = drawnPart();
  let frames = 0;
  do {
    beginFrame(3);
    nowMs += 12;
  } while (!part.shouldComponentUpdate() && ++frames < 100);
  expect(frames).toBeGreaterThan(1);
  expect(frames).toBeLessThan(100);
});

it('rests a part between drawings only while a run plays', () => {
  const part = drawnPart(100);
  const isDrawnAfter = (ms, budgetMs) => {
    nowMs += ms;
    beginFrame(budgetMs);
    return part.shouldComponentUpdate();
  };
  expect([0, 60, 60].map((ms) => isDrawnAfter(ms, 3))).toEqual([true, false, true]);
  expect(isDrawnAfter(1, Number.POSITIVE_INFINITY)).toBe(true);
});

it('draws everything at once when the run stops', () => {
  const part = drawnPart();
  beginFrame(3);
  nowMs += 4;
  part.shouldComponentUpdate();
  beginFrame(Number.POSITIVE_INFINITY);
  nowMs += 1000;
  expect(part.setState).toHaveBeenCalledOnce();
  expect(part.shouldComponentUpdate()).toBe(true);
});
