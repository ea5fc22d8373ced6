import { getEntry, render } from 'astro:content';
import { loadQuiz } from '../disk/course-files.ts';
import type { Language } from '../i18n/language.ts';
import type { CoursePage, CourseQuiz } from '../widgets/progress/course.ts';
import { courseOutline } from './course.ts';
import type { Lesson } from './lessons.ts';
import { chapterNumber } from './outline.ts';
import { pagePath } from './page.ts';
import { loadWording } from './quiz-wording.ts';

/** The name under which a `<Question>` is stored and reviewed, beside the quizzes. */
export const questionName = (id: string): string => `interview-${id}`;

export function quizzesIn(lang: Language, body: string): CourseQuiz[] {
  const asked = body.includes('<Symptoms') ? 'diagnosis' : 'question';
  const graded = [...body.matchAll(/^\s*<Quiz\s+name="([^"]+)"/gm)].map(([, name = '']): CourseQuiz => {
    const [quiz] = loadQuiz('content', name).variants;
    const title = loadWording('content', lang, name, quiz).wording.title.replaceAll('`', '');
    return { name, title, form: quiz.task.kind === 'challenge' ? 'challenge' : asked };
  });
  const spoken = [...body.matchAll(/^<Question id="([^"]+)" title="([^"]+)"/gm)].map(
    ([, id = '', title = '']): CourseQuiz => ({
      name: questionName(id),
      title: title.replaceAll('`', ''),
      form: 'spoken',
    }),
  );
  return [...graded, ...spoken];
}

interface Section {
  href: string;
  title: string;
  pageTitle: string;
  /** Its source, up to the next heading. */
  body: string;
}

/** What stands under a heading, by an address such as `acks#one-failure`. */
export async function sectionAt(lang: Language, address: string, where: string): Promise<Section> {
  const [slug, anchor] = address.split('#');
  const entry = await getEntry('docs', `${lang}/${slug}`);
  const marker = ` [#${anchor}]`;
  const section = entry?.body?.split(/^##+ /m).find((each) => each.includes(marker));
  if (!entry || !section) throw new Error(`${where}: content/${lang} has no heading at ${address}.`);
  const [heading = '', body = ''] = section.split(marker);
  const title = heading.replace(/^\d+\. |`/g, '');
  return { href: `${pagePath(lang, slug)}#${anchor}`, title, pageTitle: entry.data.title, body };
}

/** The pages that have lessons or quizzes, in reading order. */
export async function coursePages(lang: Language): Promise<CoursePage[]> {
  const listed = (await courseOutline(lang)).flatMap((part) => part.pages);
  const pages = await Promise.all(
    listed.map(async (page): Promise<CoursePage> => {
      const { slug, title } = page;
      const entry = await getEntry('docs', `${lang}/${slug}`);
      const isChapter = entry && chapterNumber(page) !== undefined;
      const lessons: Lesson[] = (isChapter && (await render(entry)).remarkPluginFrontmatter.lessons) || [];
      return { slug, title, href: pagePath(lang, slug), lessons, quizzes: quizzesIn(lang, entry?.body ?? '') };
    }),
  );
  return pages.filter(({ lessons, quizzes }) => lessons.length + quizzes.length > 0);
}
