import type { APIRoute, GetStaticPaths } from 'astro';
import { yamlNames } from '../../../disk/course-files.ts';
import { LANGUAGES, type Language } from '../../../i18n/language.ts';
import { quizProps } from '../../../site/quiz-props.ts';

export const getStaticPaths: GetStaticPaths = () =>
  LANGUAGES.flatMap((lang) => yamlNames('content/quizzes').map((name) => ({ params: { lang, name } })));

/** One quiz, for the review page to fetch when it is due. */
export const GET: APIRoute = ({ params }) => Response.json(quizProps(params.lang as Language, String(params.name)));
