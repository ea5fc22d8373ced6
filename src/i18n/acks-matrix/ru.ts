import { counted } from '../russian.ts';
import type { AcksMatrixMessages } from './messages.ts';

const failures = (count: number): string => (count === 0 ? 'Без аварий' : counted(count, 'авария', 'аварии', 'аварий'));

export const ru: AcksMatrixMessages = {
  minimum: 'Мин. ISR',
  failures,
  write: (can) => (can ? 'пишет' : 'не пишет'),
  read: (can) => (can ? 'читает' : 'не читает'),
  lose: (can) => (can ? 'может потерять' : 'не теряет'),
  hint: 'Нажмите на клетку, чтобы открыть её прогоны.',
  opened: (minimum, count) => `Минимум ${minimum} · ${failures(count).toLowerCase()}`,
  runs: { outage: 'Запись и чтение', loss: 'Худший случай' },
};
