import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { PlaygroundMessages } from './messages.ts';
import { ru } from './ru.ts';

export const playgroundMessages: Catalogue<PlaygroundMessages> = { ko, ru };
