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
    always: 'Те же байты и то же число партиций — всегда тот же ответ.',
    agree: 'Для этого ключа ответы трёх клиентов совпали.',
    disagree: 'Разные клиенты могут отправить запись в разные партиции.',
  },
  own: {
    name: 'Свои',
    empty: 'Вставьте свои ключи, по одному в строке.',
    list: (limit: number) => `Ключи, по одному в строке (до ${number(limit)})`,
    tooManyKeys: (limit: number) => `В списке больше ${ofKeys(limit)}. Вставьте выборку поменьше.`,
    tooManyCharacters: (limit: number) => `Список длиннее ${ofCharacters(limit)}. Вставьте выборку поменьше.`,
    blankLines: (count: number) => `Пропущено пустых строк: ${number(count)}.`,
    padded: (count: number) => `Строк с пробелами по краям: ${number(count)}. Пробелы считаются частью ключа.`,
  },
  skew: {
    sample: 'Набор ключей',
    samples: { orders: 'Заказы', countries: 'Страны', sellers: 'Продавцы' },
    client: 'Клиент',
    totals: (records: number, keys: number) => `Записей: ${number(records)}. Разных ключей: ${number(keys)}.`,
    skew: (times: number) => `Самая полная партиция: ${number(Math.round(times * 100))}\u00a0% от средней`,
    idle: (count: number) => `Пустых партиций: ${number(count)}.`,
    evenShare: 'среднее',
    heaviestKey: 'самый частый ключ партиции',
    hotKeys: 'Горячие ключи: каждый в одиночку превышает среднее',
    hotKey: (percent: number, partition: number) => `${number(percent)}\u00a0% записей, партиция ${partition}`,
    moreHotKeys: (count: number) => `и ещё ${number(count)}`,
  },
  moves: {
    before: 'Было партиций',
    after: 'Стало партиций',
    share: (moved: number, keys: number, percent: number) =>
      `У Java-клиента партицию сменят ${number(moved)} из ${ofKeys(keys)}: ${number(percent)}\u00a0%`,
    all: 'Все ключи, которые переедут',
    same: 'Число партиций прежнее, и все ключи на своих местах',
    cannotShrink: 'Уменьшить число партиций Kafka не позволит',
  },
};
