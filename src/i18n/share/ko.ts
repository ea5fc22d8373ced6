import type { ru } from './ru.ts';

export const ko: typeof ru = {
  copy: '링크 복사',
  copied: '링크를 복사했습니다.',
  copyByHand: '브라우저가 클립보드 접근을 막았습니다. 아래 링크를 직접 복사하세요.',
  long: '링크가 길어서 메신저에서 잘릴 수 있습니다. 파일로 보내는 편이 확실합니다.',
  link: '링크',
  tooManyPartitions: (limit) => `플레이그라운드에는 파티션을 ${limit}개까지 그릴 수 있습니다. 파티션 수를 줄여 주세요.`,
  tooLarge: '플레이그라운드에서 열기에는 너무 큽니다. 레코드를 줄이거나 더 짧게 해 주세요.',
};
