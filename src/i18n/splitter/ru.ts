import type { SplitterMessages } from './messages.ts';

export const ru: SplitterMessages = {
  partitionCount: 'Число партиций',
  sent: 'Порядок отправки',
  topic: (name) => `Топик ${name}`,
  partition: (index) => `Партиция ${index}`,
  reader: (name) => `Консьюмер ${name}`,
  asSent: 'как отправляли',
  mergedOtherwise: 'порядок лишь по ключу',
  keyOrderBroken: 'нарушен порядок ключа',
  overtook: 'обогнала более раннюю запись',
};
