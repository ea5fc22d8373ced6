import type { Finding } from '../source/finding.ts';
import type { SourcePage } from '../source/source-page.ts';
import type { BuiltSite } from './built-site.ts';

export interface Sources {
  /** The project's root, for a check that reads other files. */
  root: string;
  pages: readonly SourcePage[];
  /** Findings are wanted only for files whose names start with this, so a slow check may skip the others. */
  only?: string;
}

/** What a `*.check.ts` file in this directory exports, one or both. Such a file is found by its name. */
export interface Check {
  /** Runs before the build, and in `npm run check:content`. */
  checkSources?: (sources: Sources) => Finding[] | Promise<Finding[]>;
  /** Runs on the HTML after the build. */
  checkSite?: (site: BuiltSite, sources: Sources) => Finding[] | Promise<Finding[]>;
}
