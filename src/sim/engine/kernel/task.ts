import { schedule } from './events.ts';
import type { Handler, Kernel } from './state.ts';

/** A step or action in progress. The script goes on when every part that took hold of its step has let go. */
export interface Task {
  holds: number;
  onDone: Handler | null;
}

export function hold(task: Task): Task {
  task.holds++;
  return task;
}

export function release(kernel: Kernel, task: Task, delayMs = 0): void {
  if (delayMs > 0) schedule(kernel, delayMs, null, releaseNow, task);
  else releaseNow(kernel, task);
}

export function releaseNow(kernel: Kernel, task: Task): void {
  if (--task.holds === 0 && task.onDone) schedule(kernel, 0, null, task.onDone, null);
}
