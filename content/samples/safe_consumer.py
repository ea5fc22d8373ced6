import signal
import sqlite3
import sys
from threading import Event

from kafka import KafkaConsumer, KafkaProducer

db = sqlite3.connect("billing.db")
db.executescript("""
  create table if not exists inbox (id text primary key);
  create table if not exists charges (account text, amount int);
""")
dead_letters = KafkaProducer(bootstrap_servers=sys.argv[1], acks="all")
consumer = KafkaConsumer(
    "payments",
    bootstrap_servers=sys.argv[1],
    group_id="billing",
    enable_auto_commit=False,
    auto_offset_reset="earliest",
    max_poll_records=50,
)


def handle(record):
    try:
        event_id = dict(record.headers)["event-id"].decode()
        charge = (record.key.decode(), int(record.value))
        if abs(charge[1]) >= 2**31:
            raise ValueError("amount out of range")
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        dead_letters.send(
            "payments-dlt",
            key=record.key,
            value=record.value,
            headers=[*record.headers, ("error", repr(error).encode())],
        ).get()
        return
    with db:
        seen = "insert into inbox values (?) on conflict do nothing"
        if db.execute(seen, (event_id,)).rowcount:
            db.execute("insert into charges values (?, ?)", charge)


stopping = Event()
for name in (signal.SIGINT, signal.SIGTERM):
    signal.signal(name, lambda *_: stopping.set())
try:
    while not stopping.is_set():
        batch = consumer.poll(timeout_ms=1000)
        for records in batch.values():
            for record in records:
                handle(record)
        if batch:
            consumer.commit()
finally:
    consumer.close(autocommit=False)
    dead_letters.close()
