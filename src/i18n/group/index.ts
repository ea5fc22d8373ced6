import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import { ru } from './ru.ts';

export type GroupMessages = typeof ru;

export const groupMessages: Catalogue<typeof ru> = { ko, ru };
