import type { ru } from './ru.ts';

export const ko: typeof ru = {
  inside: 'ISR · 1군',
  outside: 'ISR 밖 · 2군',
  caughtUp: '밀린 것 없음',
  behind: (lag) => `${lag} 뒤처짐`,
  read: (count) => `컨슈머가 ${count}건 읽음`,
  states: {
    answered: (time) => `${time} 만에 응답`,
    waiting: (time) => `${time}째 응답 없음`,
    refused: (time) => `거부됨, ${time}째 시도 중`,
    failed: (time) => `${time} 만에 실패`,
  },
  queued: (count) => `응답을 기다리는 레코드 ${count}건`,
  bars: '막대는 레코드가 응답을 기다린 시간',
  time: '보낸 시각',
  plotSummary: (count, longest) => `쓰기 ${count}건의 지연 시간. 최대 ${longest}.`,
  noWrites: '아직 쓰기가 없습니다',
};
