import { counted } from '../russian.ts';
import type { SegmentsMessages } from './messages.ts';

export const ru: SegmentsMessages = {
  wait: (duration) => `Подождать ${duration}`,
  files: {
    write: (kilobytes) => `Записать ${kilobytes}\u00a0кБ`,
    quiet: 'Время прошло, но без новой записи файлы остаются как были.',
    active: 'активный',
    closed: { size: 'закрыт по размеру', time: 'закрыт по времени', 'all-expired': 'устарел' },
    holds: (first, last) => `Оффсеты с ${first} по ${last}`,
    filled: (bytes, limit) => `${bytes} из ${limit}\u00a0Б`,
    entries: (count, bytes) => `${counted(count, 'элемент', 'элемента', 'элементов')}, ${bytes}\u00a0Б`,
    age: (age, limit) => `Возраст первой записи: ${age} (segment.ms: ${limit})`,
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
      offset: (base, target) => `Выбираем файл. Наибольший базовый оффсет, не превышающий ${target}, — это ${base}.`,
      time: (base, target) => `Выбираем файл. Первый сегмент, где есть запись не раньше ${target}, — сегмент ${base}.`,
    },
    timeEntry: (target, time, offset) =>
      `Последний элемент .timeindex не позже ${target} — это ${time}. Он указывает на оффсет ${offset}.`,
    noTimeEntry: (target) => `В .timeindex нет элементов до ${target}, поэтому берём базовый оффсет сегмента.`,
    offsetEntry: (wanted, offset, position) =>
      `Последний элемент .index не больше ${wanted} — это ${offset}. Переходим в .log к байту ${position}.`,
    noOffsetEntry: (wanted) => `В .index нет элементов до оффсета ${wanted} включительно. Читаем .log с начала.`,
    skip: {
      offset: (position, last) =>
        `Батч с байта ${position} кончается оффсетом ${last}. По длине из заголовка переходим к следующему.`,
      time: (position) => `В заголовке батча с байта ${position} время раньше нужного. Переходим к следующему.`,
    },
    found: (offset, position, skipped) =>
      `Нашли: оффсет ${offset}, батч с байта ${position}. По дороге пропущено батчей: ${skipped}.`,
    notFound: {
      offset: 'Это конец лога: записи с таким оффсетом ещё нет, и fetch-запрос будет её ждать.',
      time: 'Во всех сегментах записи старше. Брокер отвечает, что такого оффсета нет.',
    },
  },
  cache: {
    log: 'Лог',
    capacity: 'Модель кеша, записей',
    cached: (count) => `в кеше: ${count}`,
    evicted: (count) => `только на диске: ${count}`,
    hits: (count) => `из памяти: ${count}`,
    misses: (count) => `с диска: ${count}`,
    stall: (reader) => `Задержать ${reader}`,
    resume: (reader) => `Отпустить ${reader}`,
  },
  writeBack: {
    write: 'Записать',
    faults: { kill: 'Убить процесс', 'power-off': 'Обесточить' },
    start: 'Запустить',
    quiet: 'Время прошло. Страницы на диск сбрасывает операционная система, брокер в этом не участвует.',
    process: 'Процесс брокера',
    running: 'работает',
    dead: 'не работает',
    acknowledged: (count) => `Подтверждено продюсеру: ${counted(count, 'запись', 'записи', 'записей')}`,
    cache: 'Только в страничном кеше',
    cacheNote: 'память ядра, без питания пропадёт',
    disk: 'На диске',
    diskNote: 'переживёт и отключение питания',
    left: (duration) => `ещё ${duration}`,
    lost: 'потеряна',
  },
};
