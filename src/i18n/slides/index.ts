import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import { ru } from './ru.ts';

export type SlidesMessages = typeof ru;

export const slidesMessages: Catalogue<typeof ru> = { ko, ru };
