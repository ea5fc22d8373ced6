import { PGlite } from '@electric-sql/pglite';
import { Consumer, type Message, ProduceAcks, Producer } from '@platformatic/kafka';

const db = new PGlite('billing-db');
await db.exec(`
  create table if not exists inbox (id text primary key);
  create table if not exists charges (account text, amount int);
`);
const client = { clientId: 'billing', bootstrapBrokers: process.argv.slice(2) };
const deadLetters = new Producer({ ...client, acks: ProduceAcks.ALL });
const consumer = new Consumer({ ...client, groupId: 'billing' });

async function handle({ key, value, headers }: Message): Promise<void> {
  const id = [...headers].find(([name]) => `${name}` === 'event-id')?.[1];
  if (!id || !key || !/^\d{1,9}$/.test(`${value}`)) {
    headers.set(Buffer.from('error'), Buffer.from('malformed payment'));
    await deadLetters.send({ messages: [{ topic: 'payments-dlt', key, value, headers }] });
    return;
  }
  await db.transaction(async (tx) => {
    const seen = await tx.query('insert into inbox values ($1) on conflict do nothing', [`${id}`]);
    if (seen.affectedRows) await tx.query('insert into charges values ($1, $2)', [`${key}`, Number(`${value}`)]);
  });
}

const stream = await consumer.consume({
  topics: ['payments'],
  mode: 'committed',
  fallbackMode: 'earliest',
  autocommit: false,
});
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stream.close());
try {
  for await (const message of stream) {
    await handle(message);
    await message.commit();
  }
} finally {
  await consumer.close(true);
  await deadLetters.close();
  await db.close();
}
