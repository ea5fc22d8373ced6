import { coursePlans } from '../../site/plans.ts';
import { summaryOf } from '../../workshop/plan/course.ts';

export function GET(): Response {
  return Response.json(coursePlans().map(summaryOf));
}
