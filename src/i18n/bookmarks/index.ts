import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { BookmarkMessages } from './messages.ts';
import { ru } from './ru.ts';

export const bookmarkMessages: Catalogue<BookmarkMessages> = { ko, ru };
