import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { ProblemMessages } from './messages.ts';
import { ru } from './ru.ts';

export const problemMessages: Catalogue<ProblemMessages> = { ko, ru };
