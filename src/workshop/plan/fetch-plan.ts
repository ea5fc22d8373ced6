import { LIBRARY_PATH, PLAN_LIST_PATH, planPath } from './addresses.ts';
import type { PublishedLibrary } from './library.ts';
import type { Plan, PlanSummary } from './types.ts';

/** Each of these rejects if the site lacks the file or can't be reached. */

async function fetchPublished<Data>(path: string): Promise<Data> {
  const response = await fetch(`${import.meta.env.BASE_URL.replace(/\/$/, '')}/${path}`);
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response.json();
}

/** The course's plans, shortest first. */
export function fetchPlanList(): Promise<PlanSummary[]> {
  return fetchPublished(PLAN_LIST_PATH);
}

export function fetchPlan(name: string): Promise<Plan> {
  return fetchPublished(planPath(encodeURIComponent(name)));
}

export function fetchLibrary(): Promise<PublishedLibrary> {
  return fetchPublished(LIBRARY_PATH);
}
