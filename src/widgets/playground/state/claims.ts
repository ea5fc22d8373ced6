import { type Claim, checkClaims, type Json, QueryError, type Timeline } from '@offset-zero/sim';

/** A line under `expect` for which `offset-zero run` would fail the file. */
export type BrokenClaim = { claim: Claim } & ({ found: Json } | { unknown: string; nearest: string | undefined });

export function brokenClaims({ experiment, result }: Timeline): BrokenClaim[] {
  return experiment.expect.flatMap((claim): BrokenClaim[] => {
    try {
      return checkClaims(result, [claim]).filter(({ holds }) => !holds);
    } catch (error) {
      if (!(error instanceof QueryError)) throw error;
      return [{ claim, unknown: error.part, nearest: error.nearest }];
    }
  });
}
