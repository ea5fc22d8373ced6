/** Runs `work` when its turn comes. */
export type Turnstile = <Result>(work: () => Promise<Result>) => Promise<Result>;

/** Lets `most` pieces of work run at a time, in their order of arrival. */
export function turnstile(most: number): Turnstile {
  const waiting: (() => void)[] = [];
  let running = 0;
  return async (work) => {
    if (running < most) running++;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      return await work();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else running--;
    }
  };
}
