import type { APIContext, GetStaticPathsResult } from 'astro';
import { coursePlans } from '../../../site/plans.ts';
import type { Plan } from '../../../workshop/plan/types.ts';

export function getStaticPaths(): GetStaticPathsResult {
  return coursePlans().map((plan) => ({ params: { name: plan.name }, props: { plan } }));
}

export function GET({ props }: APIContext<{ plan: Plan }>): Response {
  return Response.json(props.plan);
}
