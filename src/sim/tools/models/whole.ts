import { models } from './models.part.ts';

/** As with the engine's parts, the site's build empties this table, and a page fills it in before it grades anything. */
export const PARTS = { models };
