import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { ReplicationMessages } from './messages.ts';
import { ru } from './ru.ts';

export const replicationMessages: Catalogue<ReplicationMessages> = { ko, ru };
