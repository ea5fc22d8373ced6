import { afterEach, expect, it, vi } from 'vitest';
import { beginFrame, paced } from '../../src/widgets/kit/redraw.ts';

let nowMs = 0;
vi.spyOn(performance, 'now').mockImplementation(() => nowMs);
afterEach(() => beginFrame(Number.POSITIVE_INFINITY));

function drawnPart() {
  const part = { setState: vi.fn(), shouldComponentUpdate: undefined };
  paced(() => null).call(part, {});
  return part;
}

it('puts a part off once the frame is spent, and asks for it in the next', () => {
  const part = drawnPart();
  beginFrame(3);
  expect(part.shouldComponentUpdate()).toBe(true);
  nowMs += 4;
  expect(part.shouldComponentUpdate()).toBe(false);
  expect(part.setState).not.toHaveBeenCalled();
  beginFrame(3);
  expect(part.setState).toHaveBeenCalledOnce();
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
