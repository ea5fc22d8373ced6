import type { FactOf } from '@offset-zero/sim';
import { counted } from '../russian.ts';

export const ru = {
  wait: (duration: string) => `Подождать ${duration}`,
  files: {
    write: (kilobytes: number) => `Записать ${kilobytes}\u00a0кБ`,
    quiet: 'Время прошло, но без новой записи файлы остаются как были.',
    active: 'активный',
    closed: { size: 'закрыт по размеру', time: 'закрыт по времени', 'all-expired': 'устарел' } satisfies Record<
      FactOf<'segment-rolled'>['reason'],
      string
    >,
    holds: (first: number, last: number) => `Оффсеты с ${first} по ${last}`,
    filled: (bytes: string, limit: string) => `${bytes} из ${limit}\u00a0Б`,
    entries: (count: number, bytes: number) => `${counted(count, 'элемент', 'элемента', 'элементов')}, ${bytes}\u00a0Б`,
    age: (age: string, limit: string) => `Возраст первой записи: ${age} (segment.ms: ${limit})`,
  },
  lookup: {
    by: 'Поиск',
    modes: { offset: 'по оффсету', time: 'по времени' },
    target: { offset: 'Нужен оффсет', time: 'Первая запись не раньше' },
    back: 'Шаг назад',
    next: 'Следующий шаг',
    segments: 'Сегменты',
    segmentsByOffset: 'имя — базовый оффсет',
    segmentsByTime: 'и время самой новой записи',
    timeLegend: 'время → оффсет',
    offsetLegend: 'оффсет → байт в .log',
    logLegend: 'над батчем — байт, с которого он начинается',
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
    capacity: 'Модель кеша, записей',
    cached: (count: number) => `в кеше: ${count}`,
    evicted: (count: number) => `только на диске: ${count}`,
    hits: (count: number) => `из памяти: ${count}`,
    misses: (count: number) => `с диска: ${count}`,
    stall: (reader: string) => `Задержать ${reader}`,
    resume: (reader: string) => `Отпустить ${reader}`,
  },
  writeBack: {
    write: 'Записать',
    faults: { kill: 'Убить процесс', 'power-off': 'Обесточить' },
    start: 'Запустить',
    quiet: 'Время прошло. Страницы на диск сбрасывает операционная система, брокер в этом не участвует.',
    process: 'Процесс брокера',
    running: 'работает',
    dead: 'не работает',
    acknowledged: (count: number) => `Подтверждено продюсеру: ${counted(count, 'запись', 'записи', 'записей')}`,
    cache: 'Только в страничном кеше',
    cacheNote: 'память ядра, без питания пропадёт',
    disk: 'На диске',
    diskNote: 'переживёт и отключение питания',
    left: (duration: string) => `ещё ${duration}`,
    lost: 'потеряна',
  },
};

export type LookupMessages = typeof ru.lookup;
