import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.ApplicationRecoverableException;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

public class BillOrders {
  public static void main(String[] args) {
    Map<String, Object> reading = Map.of(
        "bootstrap.servers", args[0],
        "group.id", "bill-orders",
        "isolation.level", "read_committed",
        "enable.auto.commit", false,
        "auto.offset.reset", "earliest");
    Map<String, Object> writing = Map.of(
        "bootstrap.servers", args[0],
        "transactional.id", "bill-orders-0");

    var in = new StringDeserializer();
    var out = new StringSerializer();
    try (var consumer = new KafkaConsumer<>(reading, in, in);
        var producer = new KafkaProducer<>(writing, out, out)) {
      producer.initTransactions();
      consumer.subscribe(List.of("orders-to-bill"));
      while (true) {
        var orders = consumer.poll(Duration.ofSeconds(1));
        if (orders.isEmpty()) continue;
        try {
          producer.beginTransaction();
          for (var order : orders) {
            producer.send(new ProducerRecord<>("bills", order.key(), "bill for " + order.value()));
          }
          producer.sendOffsetsToTransaction(orders.nextOffsets(), consumer.groupMetadata());
          producer.commitTransaction();
          System.out.println("billed=" + orders.count());
        } catch (ApplicationRecoverableException | AuthorizationException | TimeoutException fatal) {
          throw fatal;
        } catch (KafkaException abortable) {
          System.err.println("aborting: " + abortable);
          producer.abortTransaction();
          for (var partition : orders.partitions()) {
            consumer.seek(partition, orders.records(partition).get(0).offset());
          }
        }
      }
    }
  }
}
