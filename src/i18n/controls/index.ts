import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import { ru } from './ru.ts';

export const controlMessages: Catalogue<typeof ru> = { ko, ru };
