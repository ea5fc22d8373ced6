import { getEntry, render } from 'astro:content';
import { loadQuiz } from '../disk/course-files.ts';
import type { Language } from '../i18n/language.ts';
import type { CoursePage, CourseQuiz } from '../widgets/progress/course.ts';
import { courseOutline } from './course.ts';
import type { Lesson } from './lessons.ts';
import { chapterNumber } from './outline.ts';
import { pagePath } from './page.ts';
import { loadWording } from './quiz-wording.ts';

function quizzesIn(lang: Language, body: string): CourseQuiz[] {
  const asked = body.includes('<Symptoms') ? 'diagnosis' : 'question';
  return [...body.matchAll(/^\s*<Quiz\s+name="([^"]+)"/gm)].map(([, name = '']) => {
    const [quiz] = loadQuiz('content', name).variants;
    const title = loadWording('content', lang, name, quiz).wording.title.replaceAll('`', '');
    return { name, title, form: quiz.task.kind === 'challenge' ? 'challenge' : asked };
  });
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
