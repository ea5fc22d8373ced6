import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import { ru } from './ru.ts';

export type { BrokerState, GroupFate } from './ru.ts';

export type KitMessages = typeof ru;

export const kitMessages: Catalogue<typeof ru> = { ko, ru };
