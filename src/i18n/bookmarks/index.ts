import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import { ru } from './ru.ts';

export type { Progress } from './ru.ts';

export const bookmarkMessages: Catalogue<typeof ru> = { ko, ru };
