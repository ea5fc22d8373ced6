/** Kafka's feature levels, as `kafka-features.sh` names them. One that is left out is as on a new 4.4 cluster. */

export const ELR_FEATURE = 'eligible.leader.replicas.version';

export interface Features {
  [ELR_FEATURE]?: 0 | 1;
}

export function hasElr({ features }: { features?: Features | undefined }): boolean {
  return features?.[ELR_FEATURE] !== 0;
}
