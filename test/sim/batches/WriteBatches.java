import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;
import org.apache.kafka.clients.admin.*;
import org.apache.kafka.clients.producer.*;
import org.apache.kafka.common.record.internal.MemoryRecords;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.common.utils.internals.AppInfoParser;

/**
 * Sends batches through the Java producer and prints what the broker stored, for batch-bytes.test.ts.
 * Against a fresh local broker: java -cp "KAFKA/libs/*" WriteBatches.java localhost:9092 LOG_DIR > batches.json
 */
public class WriteBatches {
  record Input(String key, String value, Map<String, String> headers, long createdAtMs) {}

  static final long NOON = 1_767_268_800_000L;

  static Input plain(String key, String value) {
    return new Input(key, value, Map.of(), NOON);
  }

  static final List<List<Input>> BATCHES = List.of(
      List.of(plain("A", "new")),
      List.of(plain("주문", "결제 완료")),
      List.of(plain("заказ", "оплачен ё")),
      List.of(plain("🧾", "👩‍💻 \u1112\u1161\u11ab")),
      List.of(plain(null, "")),
      List.of(plain("", null)),
      List.of(plain("k".repeat(63), "v".repeat(64))),
      List.of(new Input("A", "ping", new TreeMap<>(Map.of("trace", "7f", "언어", "ру", "empty", "")), NOON)),
      List.of(
          plain("A", "first"),
          new Input("B", "earlier", Map.of(), NOON - 3_600_000),
          new Input(null, "months later", Map.of("h", "v"), NOON + 5_000_000_000L)));

  public static void main(String[] args) throws Exception {
    List<Object> found = new ArrayList<>();
    for (String timestampType : List.of("CreateTime", "LogAppendTime")) {
      String topic = "bytes-" + timestampType;
      try (Admin admin = Admin.create(Map.of("bootstrap.servers", args[0]))) {
        var settings = Map.of("message.timestamp.type", timestampType, "retention.ms", "-1");
        admin.createTopics(List.of(new NewTopic(topic, 1, (short) 1).configs(settings))).all().get();
      }
      send(args[0], topic, timestampType.equals("CreateTime"));
      byte[] file = Files.readAllBytes(Path.of(args[1], topic + "-0", "00000000000000000000.log"));
      int start = 0;
      var inputs = BATCHES.iterator();
      for (var batch : MemoryRecords.readableRecords(ByteBuffer.wrap(file)).batches()) {
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("timestampType", timestampType);
        entry.put("records", inputs.next());
        entry.put("baseOffset", batch.baseOffset());
        entry.put("leaderEpoch", batch.partitionLeaderEpoch());
        entry.put("maxTimestampMs", batch.maxTimestamp());
        entry.put("producer", List.of(batch.producerId(), batch.producerEpoch(), batch.baseSequence()));
        entry.put("hex", HexFormat.of().formatHex(file, start, start += batch.sizeInBytes()));
        found.add(entry);
      }
    }
    var output = new TreeMap<>(Map.of("format", 1, "kafka", AppInfoParser.getVersion(), "batches", found));
    System.out.write(new ObjectMapper().writeValueAsBytes(output));
    System.out.flush();
  }

  static void send(String broker, String topic, boolean isIdempotent) {
    Map<String, Object> settings =
        Map.of("bootstrap.servers", broker, "linger.ms", 5000, "enable.idempotence", isIdempotent);
    try (var producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer())) {
      for (List<Input> batch : BATCHES) {
        for (Input input : batch) {
          var record = new ProducerRecord<>(topic, 0, input.createdAtMs(), input.key(), input.value());
          input.headers().forEach((name, text) -> record.headers().add(name, text.getBytes(StandardCharsets.UTF_8)));
          producer.send(record);
        }
        producer.flush();
      }
    }
  }
}
