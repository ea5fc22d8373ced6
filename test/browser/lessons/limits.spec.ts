import { readdirSync, readFileSync } from 'node:fs';
import { LANGUAGES } from '../../../src/i18n/language.ts';
import { expect, skipPainting, test } from '../support/fixture.ts';
import { type LessonSize, measureLessons } from './measure.ts';

const PHONE = { width: 390, height: 844 };
const MOST_SCREENS = 7;
const SCREENS_TO_FIRST_CONTROL = 2;
const SCENE_HEIGHT = 740;

const CHAPTERS = readdirSync('content/ru')
  .filter(
    (name) =>
      name.endsWith('.mdx') &&
      /^part: (start|log|replication|applications)$/m.test(readFileSync(`content/ru/${name}`, 'utf8')),
  )
  .map((name) => name.replace('.mdx', ''));

const screens = (pixels: number) => `${(pixels / PHONE.height).toFixed(2)} screens`;

function linesAbout({ anchor, height, firstControl, scenes }: LessonSize): { text: string; isOver: boolean }[] {
  return [
    { text: `#${anchor} is ${screens(height)} long`, isOver: height > MOST_SCREENS * PHONE.height },
    {
      text: `#${anchor} has ${firstControl === null ? 'nothing to do' : `something to do within ${screens(firstControl)}`}`,
      isOver: firstControl === null || firstControl > SCREENS_TO_FIRST_CONTROL * PHONE.height,
    },
    ...scenes.map(({ name, start, end }) => ({
      text: `#${anchor} has the scene ${name}: ${start.join(' × ')} at its start, ${end.join(' × ')} at its end`,
      isOver: [start, end].some(([width, tall]) => width > PHONE.width || tall > SCENE_HEIGHT),
    })),
  ];
}

test.use({ reading: 'lessons', viewport: PHONE, contextOptions: { reducedMotion: 'reduce' } });

for (const lang of LANGUAGES) {
  for (const slug of CHAPTERS) {
    test(`${lang}/${slug}: on a phone each lesson is short and soon asks for something, and each scene fits`, async ({
      page,
    }) => {
      await skipPainting(page);
      await page.goto(`/${lang}/${slug}/`);
      const lines = (await page.evaluate(measureLessons)).flatMap(linesAbout);
      const report = lines.map(({ text, isOver }) => `${isOver ? 'OVER' : '  ok'} ${text}`).join('\n');
      if (process.env.OFFSET_ZERO_MEASUREMENTS) console.log(report);
      expect(lines.length).toBeGreaterThan(0);
      expect(lines.filter(({ isOver }) => isOver).length, `Limits passed:\n${report}\n`).toBe(0);
    });
  }
}
