import { counted } from '../russian.ts';

const failures = (count: number): string => (count === 0 ? 'Без аварий' : counted(count, 'авария', 'аварии', 'аварий'));

export const ru = {
  minimum: 'min ISR',
  failures,
  write: (can: boolean): string => (can ? 'пишет' : 'не пишет'),
  read: (can: boolean): string => (can ? 'читает' : 'не читает'),
  lose: (can: boolean): string => (can ? 'может потерять' : 'не теряет'),
  hint: 'Нажмите на клетку, чтобы открыть её прогоны.',
  opened: (minimum: number, count: number) => `min ISR ${minimum} · ${failures(count).toLowerCase()}`,
  runs: { outage: 'Запись и чтение', loss: 'Худший случай' },
};
