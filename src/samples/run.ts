import { turnstile } from '../kafka/turnstile.ts';
import { type Desk, RecipeFailure } from './desk.ts';
import type { Job } from './plan.ts';

export interface Verdict {
  job: Job;
  seconds: number;
  failure: string | undefined;
}

/**
 * Recipes that leave their nodes alone share one cluster, as they do for a reader, so two that use one topic's name
 * fail here too. `most` of those run at a time, and as many on clusters of their own.
 */
export async function runJobs(
  jobs: Job[],
  most: number,
  openDesk: () => Promise<Desk>,
  onVerdict: (verdict: Verdict) => void,
): Promise<void> {
  const judge = async (job: Job, work: () => Promise<void>): Promise<void> => {
    const start = performance.now();
    let failure: string | undefined;
    await work().catch((error: unknown) => {
      if (!(error instanceof RecipeFailure)) throw error;
      failure = error.message;
    });
    onVerdict({ job, failure, seconds: (performance.now() - start) / 1000 });
  };
  const atDesk = async (work: (desk: Desk) => Promise<unknown>): Promise<void> => {
    const desk = await openDesk();
    await work(desk).finally(() => desk.close());
  };

  const ownTurn = turnstile(most);
  const alone = (job: Job): Promise<void> =>
    ownTurn(() => judge(job, () => atDesk((desk) => desk.follow(job.name, [...job.setup, ...job.blocks]))));

  const sharedTurn = turnstile(most);
  const together = (sharers: Job[]): Promise<void> =>
    atDesk(async (desk) => {
      let cluster: Promise<void> | undefined;
      const follow = async ({ name, setup, blocks }: Job): Promise<void> => {
        cluster ??= desk.follow('shared-cluster', setup);
        await cluster;
        await desk.follow(name, blocks);
      };
      await Promise.all(sharers.map((job) => sharedTurn(() => judge(job, () => follow(job)))));
    });

  const bySetup = new Map<string, Job[]>();
  for (const job of jobs.filter(({ needsOwnCluster }) => !needsOwnCluster)) {
    const key = job.setup.map(({ text }) => text).join('\n');
    bySetup.set(key, [...(bySetup.get(key) ?? []), job]);
  }
  await Promise.all([
    ...[...bySetup.values()].map(together),
    ...jobs.filter(({ needsOwnCluster }) => needsOwnCluster).map(alone),
  ]);
}
