import type { ParticlePair } from '../korean.ts';

/** For code that serves both languages. As a catalogue, the rules of Korean are not loaded on a Russian page. */
export const ru = { after: (_word: string, _pair: ParticlePair): string => '' };
