import type { FactOf } from '@offset-zero/sim';
import { counted } from '../russian.ts';

export const ru = {
  wait: (duration: string) => `Подождать ${duration}`,
  files: {
    write: (size: string) => `Записать ${size}`,
    active: 'активный',
    closed: { size: 'закрыт по размеру', time: 'закрыт по времени', 'all-expired': 'устарел' } satisfies Record<
      FactOf<'segment-rolled'>['reason'],
      string
    >,
    earlier: (count: number) => `и ещё ${counted(count, 'файл', 'файла', 'файлов')}`,
    age: 'Возраст активного сегмента',
  },
  lookup: {
    by: 'Поиск',
    modes: { offset: 'по оффсету', time: 'по времени' },
    target: { offset: 'Нужен оффсет', time: 'Не раньше' },
    again: 'Искать сначала',
    batches: (count: number) => `Батчей: ${count}`,
    indexed: (count: number) => `В индексе: ${count}`,
    isIndexed: 'в индексе',
    next: 'Следующий шаг',
    segments: 'Сегменты',
    segmentsByOffset: 'имя — базовый оффсет',
    segmentsByTime: 'и время самой новой записи',
    timeLegend: 'время → оффсет',
    offsetLegend: 'оффсет → байт в .log',
    logLegend: 'над батчем — его первый байт',
    empty: 'пусто',
    isSkipped: 'мимо',
    isFound: 'найдено',
    segment: {
      offset: (base: number, target: string) =>
        `Выбираем файл. Наибольший базовый оффсет, не превышающий ${target}, — это ${base}.`,
      time: (base: number, target: string) =>
        `Выбираем файл. Первый сегмент, где есть запись не раньше ${target}, — сегмент ${base}.`,
    },
    timeEntry: (target: string, time: string, offset: number) =>
      `Последний элемент .timeindex не позже ${target} — это ${time}. Он указывает на оффсет ${offset}.`,
    noTimeEntry: (target: string) => `В .timeindex нет элементов до ${target}, поэтому берём базовый оффсет сегмента.`,
    offsetEntry: (wanted: number, offset: number, position: number) =>
      `Последний элемент .index не больше ${wanted} — это ${offset}. Переходим в .log к байту ${position}.`,
    noOffsetEntry: (wanted: number) =>
      `В .index нет элементов до оффсета ${wanted} включительно. Читаем .log с начала.`,
    skip: {
      offset: (position: number, last: number) =>
        `Батч с байта ${position} кончается оффсетом ${last}. По длине из заголовка переходим к следующему.`,
      time: (position: number, _lastOffset: number) =>
        `В заголовке батча с байта ${position} время раньше нужного. Переходим к следующему.`,
    },
    found: (offset: number, position: number, skipped: number) =>
      `Нашли: оффсет ${offset}, батч с байта ${position}. По дороге пропущено батчей: ${skipped}.`,
    notFound: {
      offset: 'Это конец лога: записи с таким оффсетом ещё нет, и fetch-запрос будет её ждать.',
      time: 'Во всех сегментах записи старше. Брокер отвечает, что такого оффсета нет.',
    },
  },
  cache: {
    log: 'Лог',
    model: (count: number) => `Учебная модель кеша: ${counted(count, 'запись', 'записи', 'записей')}`,
    cached: 'в памяти',
    evicted: 'только на диске',
    hits: (count: number) => `из памяти: ${count}`,
    misses: (count: number) => `с диска: ${count}`,
    stall: (reader: string) => `Задержать ${reader}`,
    resume: (reader: string) => `Отпустить ${reader}`,
    write: (count: number) => `Записать ещё ${count}`,
  },
  writeBack: {
    running: 'брокер работает',
    down: {
      stop: 'брокер остановлен',
      kill: 'процесс убит',
      'power-off': 'нет питания',
      wipe: 'диск отказал',
      'fatal-error': 'упал с ошибкой',
      'registration-timeout': 'не запустился',
    },
    keptCount: (count: number) => `В логе: ${count}`,
    lostCount: (count: number) => `Потеряно: ${count}`,
    cache: 'Только в page cache',
    disk: 'На диске',
    left: (duration: string) => `ещё ${duration}`,
    lost: 'потеряна',
  },
};

export type LookupMessages = typeof ru.lookup;
