import { courseLibrary } from '../../../src/workshop/plan/course.ts';
import { resolvePlan } from '../../../src/workshop/plan/resolve.ts';
import { SLOW_GROUP } from '../../widgets/slow-group.ts';

export interface Shape {
  partitions: number;
  replicas: number;
  consumers: number;
  records: number;
}

const experimentText = ({ partitions, replicas, consumers, records }: Shape) => {
  const names = Array.from({ length: consumers }, (_, index) => `billing-${index + 1}`);
  return `format: 1
brokers: ${Math.max(3, replicas)}
topics:
  payments: { partitions: ${partitions}, replication.factor: ${replicas}, min.insync.replicas: ${Math.min(2, replicas)} }
producers:
  checkout: { acks: 1, linger.ms: 5 }
consumers:
${names.map((name) => `  ${name}: { topic: payments, group.id: billing, auto.offset.reset: earliest, max.poll.records: 50 }`).join('\n')}
steps:
${names.map((name) => `  - consume: { by: ${name}, every: 10ms }`).join('\n')}
  - wait: 5s
  - send: { by: checkout, to: payments, key: "u{n}", value: "pay{n}", count: ${records}, every: 10ms }
  - wait: 2s
  - mark: calm
  - cut: [1, 2]
  - cut: [1, 3]
  - send: { by: checkout, to: payments, key: "u{n}", value: "late{n}", count: 6, every: 10ms }
  - wait: 1s
  - kill: 1
  - wait: 15s
`;
};

const QUIZ = `format: 1
kind: number
experiment: outage
setup: { stage: calm }
answer: ledger[fates=lost].count
`;
const wording = (title: string, question: string) =>
  `format: 1\ntitle: ${title}\nquestion: ${question}\nfeedback: { other: "-" }\nexplanation: ${title}\n`;
const PLAN = `format: 1
ko: { title: 장애 }
ru: { title: Сбой }
sections:
  - ko: 장애
    ru: Сбой
    steps:
      - { kind: question, minutes: 5, quiz: lost, discuss: false }
      - kind: run
        minutes: 5
        experiment: outage
        stops: [calm, end]
        ko: { title: 그날 밤의 결제, captions: { calm: 모두 복제되었습니다., end: 확인 응답을 받은 레코드가 사라졌습니다. } }
        ru: { title: Платежи той ночью, captions: { calm: Всё реплицировано., end: Подтверждённые записи пропали. } }
`;

const planOf = (texts: Record<string, string>) =>
  resolvePlan(
    Object.entries(texts).map(([name, text]) => ({ name, text })),
    courseLibrary(),
  );

/** An author's plan about a cluster of this shape: a question and a run, both in the default view. */
export function planAbout(shape: Shape) {
  const texts = {
    'plan.yaml': PLAN,
    'outage.yaml': experimentText(shape),
    'lost.yaml': QUIZ,
    'lost.ko.yaml': wording('리더가 죽은 밤', '레코드 몇 개가 유실될까요?'),
    'lost.ru.yaml': wording('Ночь без лидера', 'Сколько записей пропадёт?'),
  };
  return planOf(texts);
}

const challengeWording = (question: string) =>
  `format: 1\ntitle: lag\nquestion: ${question}\ngoal: { once: "-" }\nhints: ["-"]\nexplanation: "-"\n`;

/** An author's plan about a slow group that reads three partitions again and again: a run in `group`, and a challenge in `lag`. */
export function planAboutRepeats() {
  return planOf({
    'plan.yaml': `format: 1
ko: { title: 중복 }
ru: { title: Повторы }
sections:
  - ko: 중복
    ru: Повторы
    steps:
      - { kind: run, minutes: 5, experiment: slow, view: group, stops: [end], ko: { title: 중복, captions: { end: 끝 } }, ru: { title: Повторы, captions: { end: Конец } } }
      - { kind: challenge, minutes: 5, quiz: mend }
`,
    'slow.yaml': SLOW_GROUP,
    'mend.yaml': `format: 1
kind: challenge
experiment: slow
view: lag
settings: { max.poll.records: [500, 2] }
goal: { once: { "ledger[fates=read-twice].count": 0 } }
solution: { settings: { max.poll.records: 2 } }
`,
    'mend.ko.yaml': challengeWording('중복을 없애세요.'),
    'mend.ru.yaml': challengeWording('Уберите повторы.'),
  });
}
