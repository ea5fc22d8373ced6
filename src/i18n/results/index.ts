import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import { ru } from './ru.ts';

export type { Column } from './ru.ts';

export const resultMessages: Catalogue<typeof ru> = { ko, ru };
