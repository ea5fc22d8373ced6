import type { View } from '../stage/view.ts';
import { Bookmarks } from './Bookmarks.tsx';

export const view: View = { Run: (run) => <Bookmarks {...run} hasLag /> };
