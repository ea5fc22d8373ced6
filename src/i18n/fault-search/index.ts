import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import { ru } from './ru.ts';

export type FaultSearchMessages = typeof ru;

export const faultSearchMessages: Catalogue<typeof ru> = { ko, ru };
