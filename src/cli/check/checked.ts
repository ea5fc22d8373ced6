import type { SubjectCheck } from '@offset-zero/sim';

export interface Checked extends SubjectCheck {
  /** Null for a shape of a cluster. */
  file: string | null;
  /** For each finding, the file that it was saved in. */
  saved: (string | null)[];
}
