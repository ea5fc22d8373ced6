import type { View } from '../stage/view.ts';
import { Boards } from './Board.tsx';

export const view: View = { Run: Boards };
