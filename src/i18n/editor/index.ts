import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { EditorMessages } from './messages.ts';
import { ru } from './ru.ts';

export const editorMessages: Catalogue<EditorMessages> = { ko, ru };
