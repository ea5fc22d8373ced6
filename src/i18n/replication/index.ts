import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import { ru } from './ru.ts';

export type ReplicationMessages = typeof ru;

export const replicationMessages: Catalogue<typeof ru> = { ko, ru };
