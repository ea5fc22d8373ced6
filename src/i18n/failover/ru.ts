export const ru = {
  step: (number: number, total: number) => `Шаг ${number} из ${total}`,
  back: 'Назад',
  next: 'Дальше',

  oldLeader: 'прежний лидер',
  newLeader: 'новый лидер',
  freshRecords: 'Записей у нового лидера после выборов',
  parted: (offset: number) =>
    `Прежний лидер вернулся фолловером. Его лог кончается перед оффсетом ${offset}, а чужого он не видит.`,
  question: (offset: number, epoch: number) =>
    `Фолловер: «Дай записи с оффсета ${offset}. Моя последняя запись — из эпохи ${epoch}».`,
  answer: (epoch: number, endOffset: number) =>
    `Лидер: «Мы разошлись. У меня эпоха ${epoch} кончается перед оффсетом ${endOffset}».`,
  cut: (offset: number, values: string) => `Фолловер удаляет всё начиная с оффсета ${offset}: ${values}.`,
  mended: (offset: number) =>
    `Фолловер повторяет запрос, теперь с оффсета ${offset}, и копирует записи лидера. Логи совпали.`,

  leaderless: 'Хранилище без лидера',
  node: (id: number) => `Узел ${id}`,
  down: 'выключен',
  stale: 'устарел',
  asked: 'опрошен',
  repaired: 'исправлен',
  readAsks: 'Чтение без лидера опрашивает узлы',
  /** By the experiment's mark: what happened, and what each system made of it. */
  moments: {
    written: {
      event: 'Клиент записал первое значение ключа.',
      kafka: 'Лидер дописал его в лог, фолловеры скопировали.',
      leaderless: 'Значение разослано всем узлам с меткой времени.',
    },
    unnoticed: {
      event: 'Первая машина упала. Клиент пишет новое значение.',
      kafka: 'Это был лидер. Продюсер ждёт выборов.',
      leaderless: 'Ответило большинство, и запись уже подтверждена.',
    },
    missed: {
      event: 'Истекла сессия упавшего брокера.',
      kafka: 'Новый лидер принял запись.',
      leaderless: 'Выбирать некого, ничего не изменилось.',
    },
    returned: {
      event: 'Машина вернулась. Данные пока никто не читает.',
      kafka: 'Фолловер знает, где кончается его лог, и сам забрал остальное.',
      leaderless: 'Узел не знает, что пропустил запись.',
    },
    read: {
      event: 'Клиент читает.',
      kafka: 'Отвечает один лидер. Сравнивать и чинить нечего.',
      leaderless: 'Большинство узлов недоступно, прочитать не удалось.',
    },
  },
  readRepaired: (value: string, nodes: string) =>
    `Ответы разошлись. Более свежее значение ${value} ушло клиенту и на узел ${nodes}.`,
  readLeftStale: (value: string) => `Ответы совпали, клиент получил ${value}. Устаревшую копию никто не заметил.`,
};

export type ComparedMoment = keyof typeof ru.moments;
