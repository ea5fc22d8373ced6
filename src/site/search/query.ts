import type { Query } from 'minisearch';
import type { Vocabulary } from './vocabulary.ts';
import { isKorean, koreanStems, stemOf, type Word, wordsOf } from './words.ts';

const MOST_WORDS = 12;

/** They shape a question and say nothing of its subject. */
const FILLER = new Set(
  [
    'a an the of in on to for is are do does what why how when and or',
    'а в во и к о с у на не по из за от до для или ли же что это как когда почему зачем такое чем при если',
    '왜 언제 어떻게 무엇 무엇인가 무엇인가요 뭐 뭔가요 뭐야 방법 및 때 수',
  ].flatMap((words) => words.split(' ')),
);

const isFiller = ({ text }: Word): boolean => FILLER.has(text);
/** The 에서 of `ISR에서`. */
const isParticle = (word: Word, before: Word | undefined): boolean =>
  before?.end === word.start && isKorean(word.text) && koreanStems(`것${word.text}`).includes('것');

function wordQuery({ text, parts }: Word, forgivesSlips: boolean): Query {
  const stem = stemOf(text);
  // One syllable of Korean says as much as three letters.
  const prefix = isKorean(stem) || stem.length > 2;
  const fuzzy = forgivesSlips && stem.length > (isKorean(stem) ? 2 : 3) && (stem.length > 7 ? 2 : 1);
  const whole: Query = { queries: [stem], prefix, fuzzy };
  if (!forgivesSlips || parts.length === 0) return whole;
  return { combineWith: 'OR', queries: [whole, { combineWith: 'AND', queries: parts.map(stemOf) }] };
}

/** A term under any of its names. The words of a long name may also stand apart, which counts for less. */
function termQuery(tokens: string[], words: readonly Word[]): Query {
  const apart: Query = { combineWith: 'AND', queries: words.map(({ text }) => stemOf(text)), boostTerm: () => 0.1 };
  return { combineWith: 'OR', queries: words.length > 1 ? [...tokens, apart] : tokens };
}

/** What the reader asks for: one query for each term of the glossary and each other word. */
export function readQuery(typed: string, vocabulary: Vocabulary, forgivesSlips: boolean): Query[] {
  // A lone letter of Hangul is a syllable still being typed. Full-width letters become ordinary ones.
  const all = wordsOf(typed.replace(/[ㄱ-ㅣ]/g, '').normalize('NFKC')).slice(0, MOST_WORDS);
  const words = all
    .filter((word, index) => !isParticle(word, all[index - 1]))
    .flatMap((word) => vocabulary.split(word));
  const queries: Query[] = [];
  for (let index = 0; index < words.length; ) {
    const word = words[index] as Word;
    const [term] = vocabulary.termsAt(words, index);
    if (term) queries.push(termQuery(term.tokens, words.slice(index, index + term.wordCount)));
    else if (!isFiller(word) || words.every(isFiller)) {
      queries.push({ combineWith: 'OR', queries: [wordQuery(word, forgivesSlips), ...vocabulary.completing(word)] });
    }
    index += term?.wordCount ?? 1;
  }
  return queries;
}
