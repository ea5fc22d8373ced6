import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { IsrMessages } from './messages.ts';
import { ru } from './ru.ts';

export const isrMessages: Catalogue<IsrMessages> = { ko, ru };
