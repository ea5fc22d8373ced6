import { after, type Handler } from './events.ts';
import type { World } from './world.ts';

/** A step or action in progress. The script goes on when every part that took hold of its step has let go. */
export interface Task {
  holds: number;
  onDone: Handler<null> | null;
}

export function hold(task: Task): Task {
  task.holds++;
  return task;
}

export function release(world: World, task: Task | null): void {
  if (task && --task.holds === 0 && task.onDone) after(world, 0, task.onDone, null);
}
