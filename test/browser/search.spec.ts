import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Finder } from '../../src/site/search/finder.ts';
import { expect, test } from './support/fixture.ts';
import { DIST } from './support/serve.ts';

const ENGLISH = {
  log: ['broker', 'producer'],
  partitions: ['partition', 'Topics', 'what is a partition'],
  keys: ['key', 'murmur2', 'hot key'],
  offsets: ['offset', 'consumer lag', 'auto.offset.reset'],
  'consumer-groups': ['consumer', 'consumer group', 'rebalancing'],
  segments: ['segment', 'page cache'],
  retention: ['retention', 'compaction', 'tombstone', 'retention.ms'],
  replication: ['replica', 'high watermark', 'replicaton'],
  isr: ['ISR', 'in-sync replicas'],
  acks: ['acks=all', 'min.insync.replicas', 'min.insync', 'NOT_ENOUGH_REPLICAS', 'NotEnoughReplicasException'],
  failover: ['leader election', 'unclean', 'leader epoch'],
  retries: ['idempotent producer', 'enable.idempotence'],
  'cluster-design': ['rack', 'rolling restart'],
};
const NATIVE = {
  ko: {
    log: ['브로커가', '프로듀서는'],
    partitions: ['파티션이', '파티션들은', '파티션이'.normalize('NFD'), '순서 보장'],
    keys: ['키가', '해쉬'],
    offsets: ['옵셋', '오프셋을'],
    'consumer-groups': ['컨슈머그룹', '소비자 그룹', '리밸런스'],
    replication: ['레플리카', '하이워터마크'],
    isr: ['ISR에서', 'ＩＳＲ'],
    acks: ['메시지 유실', '왜 데이터가 유실되나요'],
    failover: ['리더선출'],
    retries: ['중복', '재시도하면'],
    glossary: ['용어집'],
    interview: ['면접', '카프카 면접 질문', 'interview'],
  },
  ru: {
    partitions: ['раздел', 'разделов', 'партициями'],
    keys: ['хэш', 'ключи'],
    offsets: ['офсет', 'смещение', 'смещений', 'отставание'],
    'consumer-groups': ['потребитель', 'группа потребителей', 'ребаланс'],
    retention: ['уплотнение'],
    replication: ['реплика', 'репликацыя'],
    acks: ['потеря данных'],
    retries: ['дубликаты'],
    'cluster-design': ['стойки'],
    glossary: ['глоссарий'],
    interview: ['собеседование', 'вопросы на собеседовании по kafka', 'interview'],
  },
};

const finderOf = (lang: string): Finder =>
  new Finder(JSON.parse(readFileSync(join(DIST, lang, 'search.json'), 'utf8')));

for (const [lang, native] of Object.entries(NATIVE)) {
  test(`${lang}: the right chapter comes first`, () => {
    const finder = finderOf(lang);
    const wanted = [...Object.entries(ENGLISH), ...Object.entries(native)].flatMap(([slug, queries]) =>
      queries.map((query) => [query, slug] as const),
    );
    expect(wanted.map(([query]) => [query, finder.find(query)[0]?.page.slug])).toEqual(wanted);
  });
}

const SECTIONS = {
  'overview#what-is-kafka': {
    ko: ['카프카란', 'kafka란', 'what is kafka'],
    ru: ['что такое kafka', 'что такое кафка'],
  },
  'overview#rabbitmq': { ko: ['rabbitmq', '메시지 큐'], ru: ['rabbitmq', 'kafka или rabbitmq'] },
  'quorum#majority': { ko: ['쿼럼', 'controller quorum'], ru: ['кворум', 'controller quorum'] },
  'overview#kraft': { ko: ['zookeeper', '주키퍼', 'kraft'], ru: ['zookeeper', 'зукипер', 'kraft'] },
  'overview#connect': { ko: ['connect', '카프카 커넥트'], ru: ['connect', 'kafka connect'] },
  'overview#streams': { ko: ['streams', '스트림즈'], ru: ['streams', 'kafka streams'] },
  'overview#schema-registry': { ko: ['schema registry', '스키마 레지스트리'], ru: ['schema registry', 'реестр схем'] },
  'overview#security': { ko: ['security', '보안'], ru: ['security', 'безопасность', 'SASL'] },
  'transactions#exactly-once': {
    ko: ['exactly once', 'exactly-once', '정확히 한 번'],
    ru: ['exactly once', 'exactly-once', 'ровно один раз'],
  },
  'delivery#guarantees': { ko: ['effectively once'], ru: ['effectively once'] },
  'delivery#idempotent-consumer': {
    ko: ['idempotent consumer', '멱등 컨슈머', '멱등성 컨슈머'],
    ru: ['idempotent consumer', 'идемпотентный консьюмер'],
  },
  'delivery#outbox': { ko: ['outbox', '아웃박스'], ru: ['outbox', 'аутбокс'] },
  'delivery#dead-letter': { ko: ['DLQ', 'DLT', 'dead letter', '데드 레터'], ru: ['DLQ', 'DLT', 'dead letter'] },
  'delivery#spring': { ko: ['spring', '스프링'], ru: ['spring', 'spring kafka'] },
  'batches#linger': { ko: ['linger.ms'], ru: ['linger.ms'] },
  'batches#compression': { ko: ['압축'], ru: ['сжатие'] },
  'batches#record-size': { ko: ['RecordTooLargeException'], ru: ['RecordTooLargeException', 'max.request.size'] },
};

for (const lang of ['ko', 'ru'] as const) {
  test(`${lang}: a newcomer's question leads to the section that answers it`, () => {
    const finder = finderOf(lang);
    const wanted = Object.entries(SECTIONS).flatMap(([place, queries]) => queries[lang].map((query) => [query, place]));
    const placeOf = (query: string): string => {
      const [{ page, places }] = finder.find(query);
      // A lesson's continuation and its new terms have anchors of their own, after its heading's.
      const sections = page.sections.slice(0, page.sections.indexOf(places[0].section) + 1);
      return `${page.slug}#${sections.findLast(({ anchor }) => !/^(text--|term-)/.test(anchor)).anchor}`;
    };
    expect(wanted.map(([query]) => [query, placeOf(query)])).toEqual(wanted);
  });
}

test('search loads on first use, and works by keyboard under a Russian layout', async ({ page }) => {
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto('/ru/glossary/');
  expect(requests.filter((url) => /search\.json|results\./.test(url))).toEqual([]);
  await page.locator('body').dispatchEvent('keydown', { key: 'л', code: 'KeyK', ctrlKey: true });
  const dialog = page.getByRole('dialog', { name: 'Поиск' });
  await expect(dialog.getByRole('textbox')).toBeFocused();
  await page.keyboard.insertText('щщщщ');
  await expect(dialog.getByRole('status')).toContainText('Ничего не нашлось');
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText('смещение');
  await expect(dialog.locator('mark').first()).toHaveText(/^(оффсет|offset)/i);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/\/ru\/offsets\/#.+/);
  await expect(page.locator(':target')).toBeInViewport();
});

test.describe('while reading by lessons', () => {
  test.use({ reading: 'lessons', viewport: { width: 390, height: 844 } });

  for (const [lang, query, slug, text] of [
    ['ru', 'enable.auto.commit', 'offsets', /enable\.auto\.commit/],
    ['ru', 'разреженного индекса', 'segments', /разреженн\S+ индекс/i],
    ['ko', '페이지캐시', 'segments', /페이지 캐시/],
    ['ru', 'kafka-storage', 'quorum', /kafka-storage/],
  ] as const) {
    test(`Enter on «${query}» opens its section, with the text on show`, async ({ page }) => {
      await page.goto(`/${lang}/glossary/`);
      await page.locator('.oz-search-button').click();
      await page.keyboard.insertText(query);
      await page.locator('.oz-found-place').first().waitFor();
      await page.keyboard.press('Enter');
      await expect(page).toHaveURL(new RegExp(`/${lang}/${slug}/#.+`));
      await expect(page.locator(':target')).toBeInViewport();
      await expect(page.locator('.oz-lesson:visible')).toContainText(text, { useInnerText: true });
    });
  }

  test('the glossary leads to the place where a term is introduced', async ({ page }) => {
    await page.goto('/ko/glossary/');
    await page.locator('#batch dd a').click();
    await expect(page.locator('.oz-new-term:target')).toContainText('batch');
    await expect(page.locator(':target')).toBeInViewport();
  });
});

test('on a phone, search follows a syllable as it is composed', async ({ page, context }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/ko/glossary/');
  const button = page.getByRole('button', { name: '검색' });
  await button.click();
  await page.getByRole('button', { name: '닫기' }).click();
  await expect(button).toBeFocused();
  await button.click();
  const first = page.getByRole('dialog').getByRole('link').first();
  const ime = await context.newCDPSession(page);
  await page.keyboard.insertText('파티션');
  await expect(first).toHaveAttribute('href', '/ko/partitions/');
  for (const text of ['ㅇ', '이']) {
    await ime.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
    await expect(first).toHaveAttribute('href', '/ko/partitions/');
  }
  await page.keyboard.insertText('이');
  expect(await page.getByRole('dialog').evaluate((dialog) => dialog.scrollWidth)).toBe(360);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/\/ko\/partitions\/#.+/);
});

test.describe('when the index cannot be loaded', () => {
  test.use({ allowedErrors: /search\.json/ });

  test('search says so, and tries again when it is next opened', async ({ page }) => {
    await page.route('**/search.json', (route) => route.abort(), { times: 1 });
    await page.goto('/ru/glossary/');
    await page.getByRole('button', { name: 'Поиск' }).click();
    await expect(page.getByRole('dialog').getByRole('status')).toContainText('Поиск не загрузился');
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Поиск' }).click();
    await page.keyboard.insertText('раздел');
    await expect(page.getByRole('dialog').getByRole('link').first()).toHaveAttribute('href', '/ru/partitions/');
  });
});
