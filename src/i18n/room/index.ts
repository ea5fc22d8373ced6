import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { RoomMessages } from './messages.ts';
import { ru } from './ru.ts';

export const roomMessages: Catalogue<RoomMessages> = { ko, ru };
