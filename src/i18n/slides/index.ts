import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { SlidesMessages } from './messages.ts';
import { ru } from './ru.ts';

export const slidesMessages: Catalogue<SlidesMessages> = { ko, ru };
