import sys

from kafka import KafkaProducer
from kafka.errors import KafkaError

producer = KafkaProducer(
    bootstrap_servers=sys.argv[1],
    acks="all",
    enable_idempotence=True,
    delivery_timeout_ms=120_000,
)
try:
    written = producer.send(
        "invoices",
        key=b"order-7",
        value=b"paid",
        headers=[("event-id", b"order-7-paid")],
    ).get()
    print(f"offset={written.offset}")
except KafkaError as error:
    sys.exit(f"event-id=order-7-paid {error!r}")
finally:
    producer.close()
