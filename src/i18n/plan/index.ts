import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { PlanMessages } from './messages.ts';
import { ru } from './ru.ts';

export const planMessages: Catalogue<PlanMessages> = { ko, ru };
