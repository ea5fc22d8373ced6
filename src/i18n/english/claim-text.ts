import type { ClaimResult } from '@offset-zero/sim';

const BOUND_WORDS = { is: '', not: 'anything but ', min: 'at least ', max: 'at most ' } as const;

export function claimText({ claim, found }: ClaimResult): string {
  const wanted = Object.entries(BOUND_WORDS).flatMap(([bound, words]) => {
    const value = claim[bound as keyof typeof BOUND_WORDS];
    return value === undefined ? [] : `${words}${JSON.stringify(value)}`;
  });
  return `expected ${claim.query} to be ${wanted.join(' and ')}, but the run gives ${JSON.stringify(found)}`;
}
