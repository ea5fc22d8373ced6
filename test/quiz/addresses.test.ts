import { expect, test } from 'vitest';
import { addressLabel, switchedLine } from '../../src/i18n/controls/addresses.ts';
import { plainText } from '../../src/i18n/quiz/template.ts';

test.each([
  ['controllers/racks', 'Зоны контроллеров', 'Зоны контроллеров: 1'],
  ['orders/replicas', 'Брокеры с репликами orders', 'Брокеры с репликами orders: 1'],
  ['app/acks', 'app: acks', 'app: acks=1'],
  ['config/min.insync.replicas', 'min.insync.replicas', 'min.insync.replicas=1'],
])('%s is worded, unless Kafka has a setting of that name', (address, label, line) => {
  expect([addressLabel('ru', address), switchedLine('ru', address, 1)].map(plainText)).toEqual([label, line]);
});
