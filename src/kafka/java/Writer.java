import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/** One producer, on an application thread of its own. */
final class Writer {
  private final Executor thread = Executors.newSingleThreadExecutor();
  private volatile KafkaProducer<byte[], byte[]> producer;
  private JsonNode opening;
  private boolean isInitialised;

  void accept(JsonNode command) {
    thread.execute(() -> Agent.answer(command, () -> {
      switch (command.get("op").asText()) {
        case "open" -> open(command);
        case "send" -> send(command);
        case "begin-transaction" -> begin();
        case "commit-transaction" -> producer.commitTransaction();
        case "abort-transaction" -> producer.abortTransaction();
        case "send-offsets" -> {
          Member.Progress progress = Member.PROGRESS.remove(command.get("of").asText());
          producer.sendOffsetsToTransaction(progress.offsets(), progress.group());
        }
        case "crash" -> crash();
        default -> producer.close(Duration.ZERO);
      }
      return null;
    }));
  }

  private void begin() {
    if (!isInitialised) producer.initTransactions();
    isInitialised = true;
    producer.beginTransaction();
  }

  /** With no time to close, the client sends nothing more. Its callbacks go unheard. */
  private void crash() {
    KafkaProducer<byte[], byte[]> dead = producer;
    producer = null;
    dead.close(Duration.ZERO);
    open(opening);
  }

  private void open(JsonNode command) {
    opening = command;
    isInitialised = false;
    producer = new KafkaProducer<>(Agent.settings(command), new ByteArraySerializer(), new ByteArraySerializer());
    for (JsonNode topic : command.get("topics")) producer.partitionsFor(topic.asText());
  }

  private void send(JsonNode command) {
    KafkaProducer<byte[], byte[]> instance = producer;
    // Built beforehand, so that a burst reaches the client well within its linger time.
    List<ProducerRecord<byte[], byte[]>> records = new ArrayList<>();
    for (JsonNode record : command.get("records")) records.add(build(record));
    for (int i = 0; i < records.size(); i++) {
      int id = command.get("records").get(i).get("id").asInt();
      CompletableFuture<Void> done = new CompletableFuture<>();
      try {
        producer.send(records.get(i), (place, failure) -> {
          ObjectNode event = Agent.event("result").put("id", id);
          if (failure == null) event.put("partition", place.partition()).put("offset", place.offset());
          else event.put("error", failure.getClass().getSimpleName());
          if (producer == instance) Agent.emit(event);
          done.complete(null);
        });
      } catch (RuntimeException refused) {
        Agent.emit(Agent.event("result").put("id", id).put("error", refused.getClass().getSimpleName()));
        done.complete(null);
      }
      if (command.path("flush").asBoolean()) done.join();
    }
  }

  private static ProducerRecord<byte[], byte[]> build(JsonNode fields) {
    byte[] value = bytes(fields.get("value"));
    int size = fields.path("size").asInt();
    if (value != null && value.length < size) {
      int length = value.length;
      value = Arrays.copyOf(value, size);
      Arrays.fill(value, length, size, (byte) '.');
    }
    Integer partition = fields.has("partition") ? fields.get("partition").asInt() : null;
    ProducerRecord<byte[], byte[]> record = new ProducerRecord<>(
        fields.get("topic").asText(), partition, fields.get("timestamp").asLong(), bytes(fields.get("key")), value);
    fields.path("headers").properties().forEach(header -> record.headers().add(header.getKey(), bytes(header.getValue())));
    return record;
  }

  private static byte[] bytes(JsonNode text) {
    return text.isNull() ? null : text.asText().getBytes(StandardCharsets.UTF_8);
  }
}
