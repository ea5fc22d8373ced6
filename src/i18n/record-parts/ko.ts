import type { ru } from './ru.ts';

export const ko: typeof ru = {
  record: (offset) => `${offset}번 오프셋의 레코드`,
  shares: { header: '배치 헤더', framing: '부가 필드', data: '내 데이터' },
  key: '키',
  value: '값',
  timestamp: '타임스탬프',
  headers: '헤더',
  onDisk: '로그 파일에서',
};
