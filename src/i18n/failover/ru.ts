export const ru = {
  removed: 'удалено',
  question: (offset: number, epoch: number) => `Дай с оффсета ${offset}, я из эпохи ${epoch}`,
  answer: (epoch: number, endOffset: number) => `Эпоха ${epoch} кончилась перед оффсетом ${endOffset}`,

  leaderless: 'Без лидера',
  node: (id: number) => `Узел ${id}`,
  down: 'упал',
  caughtUp: 'догнал сам',
  stale: 'устарел',
  asked: 'опрошен',
  repaired: 'исправлен',
  readAsks: 'Чтение без лидера опрашивает узлы',
};
