import { formatNumber } from '../format.ts';
import type { ru } from './ru.ts';

const number = (value: number): string => formatNumber('ko', value);

export const ko: typeof ru = {
  partitionCount: '파티션 수',
  partition: (index) => `${index}번 파티션`,
  fewer: (label) => `${label}: 하나 줄이기`,
  more: (label) => `${label}: 하나 늘리기`,
  emptyKey: '빈 키',
  noKey: '키 없음(null)',
  hasher: {
    key: '키',
    examples: '예시',
    emoji: '이모지',
    bytes: (count) => `UTF-8로 ${number(count)}바이트`,
    noBytes: '키가 없으니 바이트도 없습니다',
    moreCharacters: (count) => `외 ${number(count)}자`,
    tooLong: (limit) => `키가 너무 깁니다. 여기서는 ${number(limit)}자까지 계산합니다.`,
    hash: (algorithm) => `${algorithm} 해시`,
    sign: { cleared: '부호 비트를 0으로', unsigned: '부호 없는 정수이므로 그대로', absolute: '절댓값' },
    remainder: '파티션 수로 나눈 나머지',
    unhashed: {
      sticky: '해시하지 않습니다. 무작위로 고른 파티션에 한동안 보내다가 다시 고릅니다.',
      random: '해시하지 않습니다. 레코드마다 파티션을 무작위로 고릅니다.',
    },
    noFixedPartition: '정해진 파티션 없음',
    always: '바이트와 파티션 수가 같으면 답은 언제나 같습니다.',
    agree: '이 키에서는 세 클라이언트의 결과가 같습니다.',
    disagree: '클라이언트에 따라 다른 파티션으로 갈 수 있습니다.',
  },
  own: {
    name: '내 목록',
    empty: '키를 한 줄에 하나씩 붙여 넣으세요.',
    list: (limit) => `키 목록(한 줄에 하나, 최대 ${number(limit)}개)`,
    tooManyKeys: (limit) => `키가 ${number(limit)}개를 넘습니다. 일부만 붙여 넣으세요.`,
    tooManyCharacters: (limit) => `목록이 ${number(limit)}자를 넘습니다. 일부만 붙여 넣으세요.`,
    blankLines: (count) => `빈 줄 ${number(count)}개는 건너뛰었습니다.`,
    padded: (count) => `${number(count)}개 줄은 앞이나 뒤에 공백이 있습니다. 공백도 키의 일부로 계산했습니다.`,
  },
  skew: {
    sample: '데이터',
    samples: { orders: '주문', countries: '국가', sellers: '판매자' },
    client: '클라이언트',
    totals: (records, keys) => `레코드 ${number(records)}개, 서로 다른 키 ${number(keys)}개.`,
    skew: (times) => `가장 붐비는 파티션은 평균의 ${number(times)}배`,
    idle: (count) => `빈 파티션 ${number(count)}개.`,
    evenShare: '평균',
    heaviestKey: '파티션에서 가장 많은 키',
    hotKeys: '혼자서 평균을 넘는 핫 키',
    hotKey: (percent, partition) => `전체의 ${number(percent)}%, ${partition}번 파티션`,
    moreHotKeys: (count) => `외 ${number(count)}개`,
  },
  moves: {
    before: '기존 파티션 수',
    after: '바꾼 뒤',
    share: (moved, keys, percent) =>
      `Java 클라이언트에서는 키 ${number(keys)}개 중 ${number(moved)}개(${number(percent)}%)가 옮겨 갑니다`,
    all: '옮겨 가는 키 전체',
    same: '파티션 수가 그대로이면 어떤 키도 옮겨 가지 않습니다',
    cannotShrink: 'Kafka는 파티션 수를 줄이는 요청을 거부합니다',
  },
};
