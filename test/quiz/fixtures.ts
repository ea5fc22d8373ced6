import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Quiz, Task } from '@offset-zero/sim';
import { onTestFinished } from 'vitest';
import { loadQuiz } from '../../src/disk/course-files.ts';

/** The leader is cut from its followers, takes more records and dies. Under acks=1 those are lost. */
export const CRASH = `format: 1
params: { acks: 1, count: 2 }
brokers: 3
topics:
  orders: { replicas: [[1, 2, 3]] }
producers:
  app: { acks: $acks }
steps:
  - send: { by: app, to: orders, key: a, value: first }
  - wait: 1s
  - mark: calm
  - cut: [1, 2]
  - cut: [1, 3]
  - send: { by: app, to: orders, key: b, value: "v{n}", count: $count }
  - wait: 1s
  - mark: cut-off
  - kill: 1
  - wait: 15s
settle: 15s
expect:
  partitions.orders-0.leader: 2
`;

const HEAD = 'format: 1\nexperiment: crash\n';
const FACTS = 'facts: ["facts[type=leader-elected]"]\n';
const WORDS = 'format: 1\ntitle: Title\nquestion: Question\nexplanation: Because\n';

export const QUIZZES = {
  choice: `${HEAD}kind: choice
vary: { acks: [1, all], count: [2, 3] }
values: { lost: "ledger[fates=lost].count" }
options:
  kept: { "ledger[fates=lost].count": 0 }
  lost: { "ledger[fates=lost].count": $count }
${FACTS}`,
  number: `${HEAD}kind: number
answer: partitions.orders-0.highWatermark
mistakes: { sent: sends.count, last-offset: { offset: -1 } }
${FACTS}`,
  set: `${HEAD}kind: set\nanswer: ledger[fates=lost].value\nfrom: sends.value\n${FACTS}`,
  order: `${HEAD}kind: order\nanswer: sends.value\n${FACTS}`,
  events: `${HEAD}kind: order
events: { elected: "facts[type=leader-elected]", cut: "facts[type=link-cut]", down: "facts[type=broker-down]" }
${FACTS}`,
  challenge: `${HEAD}kind: challenge
settings: { acks: [1, all] }
actions: [kill, cut]
goal: { safe: { "ledger[fates=lost].count": 0 } }
par: 1
solution: { settings: { acks: all } }
`,
};

export const WORDINGS: Record<keyof typeof QUIZZES, string> = {
  choice: `${WORDS}options: { kept: Kept, lost: Lost }\nfeedback: { kept: "{lost} lost", lost: None lost }\n`,
  number: `${WORDS}feedback: { sent: Sent, last-offset: Last, other: Other }\n`,
  set: `${WORDS}feedback: { missing: "Also {items}", extra: "Not {items}" }\n`,
  order: `${WORDS}feedback: { misplaced: "{earlier} before {later}" }\n`,
  events: `${WORDS}events: { elected: E, cut: C, down: D }\nfeedback: { misplaced: "{earlier} before {later}" }\n`,
  challenge: `${WORDS}goal: { safe: Safe }\nhints: [Look]\n`,
};

/** A project whose content directory has these files, and the experiment `crash`. Null leaves a file out. */
export function projectOf(files: Record<string, string | null>) {
  const root = mkdtempSync(join(tmpdir(), 'quiz-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, text] of Object.entries({ 'experiments/crash.yaml': CRASH, ...files })) {
    const file = join(root, 'content', name);
    mkdirSync(dirname(file), { recursive: true });
    if (text !== null) writeFileSync(file, text);
  }
  return root;
}

export function variantsOf<Asked extends Task>(quiz: string, experiment = CRASH) {
  const root = projectOf({ 'quizzes/q.yaml': quiz, 'experiments/crash.yaml': experiment });
  return loadQuiz(join(root, 'content'), 'q').variants as [Quiz<Asked>, ...Quiz<Asked>[]];
}
