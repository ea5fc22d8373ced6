import type { View } from '../scene/views.ts';
import { Bookmarks } from './Bookmarks.tsx';

export const view: View = { Run: Bookmarks };
