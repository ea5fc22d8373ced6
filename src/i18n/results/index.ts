import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { ResultMessages } from './messages.ts';
import { ru } from './ru.ts';

export const resultMessages: Catalogue<ResultMessages> = { ko, ru };
