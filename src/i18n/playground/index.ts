import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import { ru } from './ru.ts';

export type { TransactionStage } from './ru.ts';
export type { ActionName } from './ru-actions.ts';

export const playgroundMessages: Catalogue<typeof ru> = { ko, ru };
