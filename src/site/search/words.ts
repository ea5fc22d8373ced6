/** Cuts Korean, Russian and English text into words, and brings the forms of one word together. */

export interface Word {
  /** In lower case, composed, and with е for ё. */
  text: string;
  start: number;
  end: number;
  /** The pieces of a name such as `min.insync.replicas` or `NotEnoughReplicasException`; otherwise empty. */
  parts: string[];
}

// A change of script ends a word, which parts `ISR에서` from its particle. The name of a Kafka tool is one word.
const WORD = /kafka(?:-[a-z]+)+|[a-z\d]+(?:[._][a-z\d]+)*|[\p{sc=Cyrillic}\p{M}]+|[가-힣\u1100-\u11ff]+/giu;
const PART = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g;

const PARTICLES =
  '이란 란 이라는 라는 이라고 라고 입니다 인가요 인가 이나 나 이며 이고 이면 은 는 이 가 을 를 의 에 에서 에게 에는 으로 로 ' +
  '과 와 도 만 들 부터 까지 마다 보다 처럼 끼리 별 당';
const VERB_ENDING =
  '(?:하|되|합|됩|했|됐|해|돼)(?:는|면|고|기|지|어|여|서|도|다|나요|니다|습니다|려면|야)*|한|할|된|될';
const KOREAN_TAIL = new RegExp(`^(?:${VERB_ENDING})?(?:${PARTICLES.replaceAll(' ', '|')}){0,3}$`);

const RUSSIAN_ENDING =
  /(?<=.{3})(?:и?(?:ями|ях|ям|ей|ем|[еийюя])|ами|ах|ам|[ое]в|ом|ой|[оы]е|ы[йхм]|ыми|и[хм]|ими|[ое](?:го|му)|[ая]я|[ую]ю|ь[юяе]?|[аоуы])$/;
const RUSSIAN_VERB_ENDING = /(?<=.{3})(?:[аяие]ть(?:ся)?|[ая]?[ею]тся|[ая][ею]т|[иая]тся)$/;
const ENGLISH_ENDING = /(?<=[a-z]{3})(?:ing|ed|(?<!s)e?s|e)$/;

export const isKorean = (word: string): boolean => /^[가-힣]/.test(word);

/** The course has few different words and repeats them often. */
function remembered<Result>(compute: (word: string) => Result): (word: string) => Result {
  const known = new Map<string, Result>();
  return (word) => known.get(word) ?? (known.set(word, compute(word)).get(word) as Result);
}

export function wordsOf(text: string): Word[] {
  return [...text.matchAll(WORD)].map(({ 0: found, index }) => {
    const pieces = found.match(PART) ?? [];
    const isName = pieces.length > 1 && /[a-z]/i.test(found);
    // The protocol's NOT_ENOUGH_REPLICAS is the Java client's NotEnoughReplicasException.
    const parts = isName ? pieces.map((part) => part.toLowerCase()).filter((part) => part !== 'exception') : [];
    const plain = found.normalize('NFC').toLowerCase().replaceAll('ё', 'е').replace(/\p{M}/gu, '');
    return { text: isName ? parts.join('') : plain, start: index, end: index + found.length, parts };
  });
}

/** What a Korean word may be without its particles and endings, the longest first. 추가 is both itself and 추 with 가. */
export const koreanStems = remembered((word): string[] => {
  const stems: string[] = [];
  for (let length = word.length; length > 0; length--) {
    if (KOREAN_TAIL.test(word.slice(length))) stems.push(word.slice(0, length));
  }
  return stems;
});

/** One form for all the forms of a word. It need not be a word itself. */
export const stemOf: (word: string) => string = remembered((word): string => {
  if (isKorean(word)) {
    // Again, because a stem may itself seem to end in a particle: 재시도하면, 재시도, 재시.
    const stem = koreanStems(word).findLast(({ length }) => length > 1) ?? word;
    return stem === word ? word : stemOf(stem);
  }
  if (/^[a-z\d]/.test(word)) return word.replace(/(?<=[a-z]{3})ies$/, 'y').replace(ENGLISH_ENDING, '');
  return word.replace(RUSSIAN_VERB_ENDING.test(word) ? RUSSIAN_VERB_ENDING : RUSSIAN_ENDING, '');
});
