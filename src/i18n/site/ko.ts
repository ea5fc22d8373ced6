import type { SiteMessages } from './messages.ts';

export const ko: SiteMessages = {
  tagline: '직접 돌려 보고 망가뜨리며 배우는 Apache Kafka',
  home: 'Offset Zero 첫 화면',
  parts: { log: '1부. 로그', replication: '2부. 복제', reference: '참고 자료' },
  chapter: (number) => `${number}장`,
  contents: '목차',
  onThisPage: '이 페이지의 내용',
  previous: '이전',
  next: '다음',
  readInThisLanguage: '한국어로 읽기',
  darkTheme: '어두운 테마',
  newTerms: '새로 나오는 용어',
  trap: '함정',
  summary: '기억할 것',
  realKafka: '실제 Kafka',
  copy: '코드 복사',
  copied: '복사했습니다',
  terminal: '터미널',
  notFound: '페이지를 찾을 수 없습니다',
  notFoundHelp: '주소가 잘못되었거나 페이지가 옮겨졌습니다. 첫 화면의 목차에서 찾아보세요.',
  trademark: 'Apache Kafka는 Apache Software Foundation의 상표이며, 이 강의는 재단과 관련이 없습니다.',
};
