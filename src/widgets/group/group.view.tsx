import type { View } from '../scene/views.ts';
import { Boards } from './Board.tsx';

export const view: View = { Run: Boards };
