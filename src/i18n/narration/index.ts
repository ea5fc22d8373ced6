import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import { ru } from './ru.ts';

export type { Erasure, RecordNames, Sentence } from './sentences.ts';

export const narrationMessages: Catalogue<typeof ru> = { ko, ru };
