import type { SignRule } from '@offset-zero/sim';
import { formatNumber } from '../format.ts';
import { counted } from '../russian.ts';

const number = (value: number): string => formatNumber('ru', value);
const ofCharacters = (count: number): string => counted(count, 'символа', 'символов', 'символов');
const ofKeys = (count: number): string => counted(count, 'ключа', 'ключей', 'ключей');

export const ru = {
  partitionCount: 'Число партиций',
  partition: (index: number) => `Партиция ${index}`,
  fewer: (label: string) => `${label}: на одну меньше`,
  more: (label: string) => `${label}: на одну больше`,
  emptyKey: 'пустой ключ',
  noKey: 'без ключа (null)',
  hasher: {
    key: 'Ключ',
    examples: 'Примеры',
    emoji: 'эмодзи',
    bytes: (count: number) => `${counted(count, 'байт', 'байта', 'байт')} в UTF-8`,
    noBytes: 'Нет ключа — нет и байтов',
    moreCharacters: (count: number) => `и ещё ${counted(count, 'символ', 'символа', 'символов')}`,
    tooLong: (limit: number) => `Ключ слишком длинный: здесь можно ввести не больше ${ofCharacters(limit)}.`,
    hash: (algorithm: string) => `Хеш ${algorithm}`,
    sign: {
      cleared: 'Знаковый бит обнуляется',
      unsigned: 'Знака нет, число то же',
      absolute: 'Берётся модуль',
    } satisfies Record<SignRule, string>,
    remainder: 'Остаток от деления',
    unhashed: {
      sticky: 'Хеш не считается. Клиент какое-то время пишет в случайную партицию, затем выбирает заново.',
      random: 'Хеш не считается. Для каждой записи партиция выбирается случайно.',
    },
    noFixedPartition: 'Любая партиция',
    agree: 'На этот раз ответы трёх клиентов случайно совпали.',
    disagree: 'Разные клиенты могут отправить запись в разные партиции.',
  },
  skew: {
    sample: 'Набор ключей',
    samples: { orders: 'Заказы', countries: 'Страны', sellers: 'Продавцы' },
    own: 'Свои',
    client: 'Клиент',
    list: (limit: number) => `Ключи, по одному в строке (до ${number(limit)})`,
    tooManyKeys: (limit: number) => `В списке больше ${ofKeys(limit)}. Вставьте выборку поменьше.`,
    tooManyCharacters: (limit: number) => `Список длиннее ${ofCharacters(limit)}. Вставьте выборку поменьше.`,
    empty: 'Вставьте ключи или выберите готовый набор.',
    totals: (records: number, keys: number) => `Записей: ${number(records)}. Разных ключей: ${number(keys)}.`,
    skew: (times: number) => `Самая полная партиция: ${number(Math.round(times * 100))}\u00a0% от средней`,
    idle: (count: number) => `Пустых партиций: ${number(count)}.`,
    blankLines: (count: number) => `Пропущено пустых строк: ${number(count)}.`,
    padded: (count: number) => `Строк с пробелами по краям: ${number(count)}. Пробелы считаются частью ключа.`,
    evenShare: 'среднее',
    heaviestKey: 'самый частый ключ партиции',
    hotKeys: 'Горячие ключи: каждый в одиночку превышает среднее',
    hotKey: (percent: number, partition: number) => `${number(percent)}\u00a0% записей, партиция ${partition}`,
    moreHotKeys: (count: number) => `и ещё ${number(count)}`,
  },
  moves: {
    before: 'Было партиций',
    after: 'Стало партиций',
    stays: 'на месте',
    moves: 'переезжает',
    share: (percent: number, keys: number) => `Из ${ofKeys(keys)} переезжает ${number(percent)}\u00a0%`,
    same: 'Число партиций прежнее, и все ключи на своих местах',
    cannotShrink: 'Уменьшить число партиций Kafka не позволит',
  },
  sticky: {
    key: 'Ключ записей',
    again: 'Новый жребий',
    axis: 'порядок отправки →',
    stay: (first: number, last: number, partition: number) => `Записи с ${first} по ${last}: партиция ${partition}`,
    summary: (sent: number, switches: number) => `Записей: ${number(sent)}, смен партиции: ${number(switches)}`,
  },
  overtaking: {
    scenario: 'Между созданием и оплатой',
    scenarios: { default: 'Добавить партицию', unchanged: 'Ничего не менять', drained: 'Сначала дочитать' } as Record<
      string,
      string
    >,
    notYet: 'ещё не создана',
    read: 'прочитана',
    readOrder: 'В каком порядке прочитаны события заказа',
    inOrder: 'по порядку',
    overtaken: 'порядок нарушен',
  },
};
