import { courseLibrary } from '../../workshop/plan/course.ts';
import { publishLibrary } from '../../workshop/plan/library.ts';

export function GET(): Response {
  return Response.json(publishLibrary(courseLibrary()));
}
