import { ProduceAcks, Producer, stringSerializers } from '@platformatic/kafka';

const producer = new Producer({
  clientId: 'safe-producer',
  bootstrapBrokers: process.argv.slice(2),
  serializers: stringSerializers,
  acks: ProduceAcks.ALL,
  idempotent: true,
  retries: 120,
  retryDelay: 1000,
});
const record = {
  topic: 'invoices',
  key: 'order-7',
  value: 'paid',
  headers: { 'event-id': 'order-7-paid' },
};

try {
  const written = await producer.send({ messages: [record] });
  console.log(`offset=${written.offsets?.[0]?.offset}`);
} catch (error) {
  console.error('event-id=order-7-paid', error);
  process.exitCode = 1;
} finally {
  await producer.close();
}
