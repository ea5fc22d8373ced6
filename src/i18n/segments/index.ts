import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import { ru } from './ru.ts';

export type { LookupMessages } from './ru.ts';

export const segmentsMessages: Catalogue<typeof ru> = { ko, ru };
