import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;

public class SafeProducer {
  public static void main(String[] args) throws InterruptedException {
    Map<String, Object> config = Map.of(
        "bootstrap.servers", args[0],
        "acks", "all",
        "enable.idempotence", true,
        "delivery.timeout.ms", 120_000);
    var record = new ProducerRecord<>("invoices", "order-7", "paid");
    record.headers().add("event-id", "order-7-paid".getBytes(UTF_8));

    var text = new StringSerializer();
    try (var producer = new KafkaProducer<>(config, text, text)) {
      var written = producer.send(record).get();
      System.out.println("offset=" + written.offset());
    } catch (ExecutionException error) {
      System.err.println("event-id=order-7-paid " + error.getCause());
      System.exit(1);
    }
  }
}
