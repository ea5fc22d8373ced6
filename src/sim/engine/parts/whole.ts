import { checks } from './checks.part.ts';
import { cleaner } from './cleaner.part.ts';
import { groups } from './groups.part.ts';
import { partitioners } from './partitioners.part.ts';
import { quorum } from './quorum.part.ts';
import { transactions } from './transactions.part.ts';

/** Every part. The site's build empties this table, and a page fills in those that its runs need. */
export const PARTS = { checks, cleaner, groups, partitioners, quorum, transactions };
