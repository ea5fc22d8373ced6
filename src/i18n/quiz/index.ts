import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { QuizMessages } from './messages.ts';
import { ru } from './ru.ts';

export const quizMessages: Catalogue<QuizMessages> = { ko, ru };
