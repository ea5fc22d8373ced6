import type { Catalogue } from '../../i18n/language.ts';

/** What the build compiles into the service worker. Paths are from the site's root, wherever that is hosted. */
export interface OfflineBuild {
  /** Changes when any file of the site does. */
  id: string;
  /** The names at the top of the site. Whatever else the host answers, such as a room's API, is left alone. */
  topNames: string[];
  /** The file that holds the `Course`. */
  coursePath: string;
  notices: Catalogue<{ title: string; help: string; home: string }>;
}

/** What is stored for a reader of each language. */
export type Course = Catalogue<string[]>;
