import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { BrokerMapMessages } from './messages.ts';
import { ru } from './ru.ts';

export const brokerMapMessages: Catalogue<BrokerMapMessages> = { ko, ru };
