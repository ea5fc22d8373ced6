import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { VerdictMessages } from './messages.ts';
import { ru } from './ru.ts';

export const verdictMessages: Catalogue<VerdictMessages> = { ko, ru };
