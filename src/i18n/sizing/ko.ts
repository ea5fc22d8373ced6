import type { ru } from './ru.ts';

export const ko: typeof ru = {
  fields: {
    rate: '초당 레코드 수',
    consumerRate: '컨슈머 하나의 초당 처리량',
    size: '레코드 크기',
    retention: '보존 기간',
    copies: '복제 계수',
    brokers: '브로커 수',
  },
  units: { bytes: 'B', kibibytes: 'KiB', hours: '시간', days: '일' },
  unitOf: (field) => `${field} 단위`,
  tooManyCopies: '복제 계수는 브로커 수보다 클 수 없습니다.',
  disk: '브로커당 디스크',
  partitions: '파티션 수',
  data: (span, partitions) => `파티션이 ${partitions}개일 때 데이터 ${span}`,
  bottlenecks: { consumer: '하한은 컨슈머 속도가 정합니다', bytes: '하한은 초당 바이트가 정합니다' },
  assumptions: '가정',
  perRecord: (span, batch) =>
    `레코드 하나는 로그에서 ${span}바이트입니다. ${batch} 배치를 채울 때부터 배치마다 한 건일 때까지이며 압축은 없습니다.`,
  even: '유입량이 일정하고 키가 고르게 퍼지며, 가장 많이 찬 브로커가 기준입니다.',
  segment: (segment) => `복제본마다 보존 기간이 지난 세그먼트 하나(최대 ${segment})가 더 남습니다.`,
  fill: (percent) => `디스크는 ${percent}%까지만 채웁니다. 나머지는 인덱스, 증가분, 재할당에 씁니다.`,
  perPartition: (rate, times) =>
    `파티션마다 컨슈머 하나와 초당 ${rate}까지로 보고, 상한은 그 ${times}배입니다. Kafka의 한계가 아니라 경험칙입니다.`,
};
