export const ru = {
  partitionCount: 'Число партиций',
  sent: 'Порядок отправки',
  topic: (name: string) => `Топик ${name}`,
  partition: (index: number) => `Партиция ${index}`,
  reader: (name: string) => `Консьюмер ${name}`,
  asSent: 'как отправляли',
  /** Some record came before an earlier one, though never before one with its own key. */
  mergedOtherwise: 'порядок лишь по ключу',
  keyOrderBroken: 'нарушен порядок ключа',
  overtook: 'обогнала более раннюю запись',
};
