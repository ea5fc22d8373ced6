/** Where the build publishes plans, from the site's base or from the folder of the built site. */

export const PLAN_LIST_PATH = 'workshops/plans.json';
export const LIBRARY_PATH = 'workshops/library.json';

export function planPath(name: string): string {
  return `workshops/plans/${name}.json`;
}
