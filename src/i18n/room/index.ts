import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import { ru } from './ru.ts';

export type { Doing, JoinTrouble, Probe } from './ru.ts';

export const roomMessages: Catalogue<typeof ru> = { ko, ru };
