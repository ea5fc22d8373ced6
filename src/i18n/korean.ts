/** Each pair is the form after a final consonant, then the form after a vowel. */
export type ParticlePair =
  | '은/는'
  | '이/가'
  | '을/를'
  | '과/와'
  | '으로/로'
  | '이라/라'
  | '이라는/라는'
  | '이나/나'
  | '이며/며'
  | '이고/고'
  | '이면/면'
  | '이므로/므로'
  | '이었/였';

/** How a word ends when read aloud. ㄹ stands apart because it takes 로, like a vowel. */
type Ending = 'vowel' | 'rieul' | 'consonant';

const FIRST_SYLLABLE = 0xac00;
const FINALS = 28;
const RIEUL = 8;
const DIGITS = '영일이삼사오육칠팔구';
const SMALL_PLACES = ' 십백천';
const LARGE_PLACES = ' 만억조경';

/** Words whose Korean reading the spelling rules below get wrong. */
const READINGS = new Map([
  ['lag', '랙'],
  ['ok', '오케이'],
  ['ssl', '엘'],
  ['url', '엘'],
  ['ack', '액'],
  ['all', '올'],
  ['one', '원'],
  ['json', '제이슨'],
  ['yaml', '야믈'],
]);

function syllableEnding(syllable: string): Ending {
  const final = (syllable.charCodeAt(0) - FIRST_SYLLABLE) % FINALS;
  if (final === 0) return 'vowel';
  return final === RIEUL ? 'rieul' : 'consonant';
}

function lastSyllableOfNumber(number: string): string {
  const digits = number.replaceAll(',', '');
  const zeros = digits.length - digits.replace(/0+$/, '').length;
  const readDigitByDigit = digits.includes('.') || digits.startsWith('0');
  if (zeros === 0 || readDigitByDigit) return DIGITS.charAt(Number(digits.at(-1)));
  return zeros < 4 ? SMALL_PLACES.charAt(zeros) : LARGE_PLACES.charAt(Math.min(Math.floor(zeros / 4), 4));
}

function latinEnding(word: string): Ending {
  const lower = word.toLowerCase();
  const reading = READINGS.get(lower);
  if (reading) return syllableEnding(reading.slice(-1));
  const isSpelledOut = word.length === 1 || !/[aeiouy]/.test(lower) || /^[A-Z]{2,3}$/.test(word);
  if (isSpelledOut) {
    if (/[lr]$/.test(lower)) return 'rieul';
    return /[mn]$/.test(lower) ? 'consonant' : 'vowel';
  }
  if (/le?$/.test(lower)) return 'rieul';
  if (/([mn]e?|ng|ck|pp|ook|out|oup|oop)$/.test(lower)) return 'consonant';
  // A stop after a short vowel closes the syllable (offset, topic); after a long one it gains a vowel (wait).
  return /(^|[^aeiou])[aeiou][bckpt]$/.test(lower) ? 'consonant' : 'vowel';
}

function spokenEnding(text: string): Ending {
  // A gloss in brackets and closing punctuation are not read: 오프셋(offset)은, "a"는.
  const spoken = text
    .normalize('NFKC')
    .replace(/(?<=\S)\s?\([^()]*\)$/, '')
    .replace(/[^\p{L}\p{N}%]+$/u, '');
  if (/[가-힣]$/.test(spoken)) return syllableEnding(spoken.slice(-1));
  const number = /\d+(,\d{3})*(\.\d+)?$/.exec(spoken);
  if (number) return syllableEnding(lastSyllableOfNumber(number[0]));
  // Units are read in full, and all of these end in 초 or 바이트.
  if (/\d\s?(m?s|[KMGT]?i?B)$/.test(spoken)) return 'vowel';
  const latin = /[A-Za-z]+$/.exec(spoken);
  if (latin) return latinEnding(latin[0]);
  if (/ль?$/i.test(spoken)) return 'rieul';
  return /[мн]ь?$/i.test(spoken) ? 'consonant' : 'vowel';
}

/** The particle that follows `word` as it is read aloud: 1이, 2가, ISR은, acks=all로. */
export function particle(word: string | number, pair: ParticlePair): string {
  const slash = pair.indexOf('/');
  const ending = spokenEnding(String(word));
  const takesVowelForm = ending === 'vowel' || (ending === 'rieul' && pair === '으로/로');
  return takesVowelForm ? pair.slice(slash + 1) : pair.slice(0, slash);
}

export function withParticle(word: string | number, pair: ParticlePair): string {
  return `${word}${particle(word, pair)}`;
}
