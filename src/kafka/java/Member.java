import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndTimestamp;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;

/** One consumer. Between commands it polls with its partitions paused, so that it stays in its group. */
final class Member implements ConsumerRebalanceListener {
  private static final Duration POLL = Duration.ofMillis(50);
  private static final long ERROR_BACKOFF_MS = 200;

  private final BlockingQueue<JsonNode> commands = new LinkedBlockingQueue<>();
  private final String name;
  private KafkaConsumer<String, String> consumer;
  private String topic;
  private long recordsWanted;
  private long msPerRecord;
  private long busyUntil;

  Member(String name) {
    this.name = name;
    new Thread(this::loop, name).start();
  }

  void accept(JsonNode command) {
    commands.add(command);
  }

  private void loop() {
    try {
      while (true) {
        long idleMs = consumer == null ? Long.MAX_VALUE : busyUntil - System.currentTimeMillis();
        JsonNode command = commands.poll(idleMs, TimeUnit.MILLISECONDS);
        if (command == null) poll();
        else Agent.answer(command, () -> obey(command));
      }
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
  }

  private JsonNode obey(JsonNode command) {
    switch (command.get("op").asText()) {
      case "open" -> {
        topic = command.get("topic").asText();
        consumer = new KafkaConsumer<>(Agent.settings(command), new StringDeserializer(), new StringDeserializer());
        consumer.subscribe(List.of(topic), this);
        recordsWanted = 0;
        busyUntil = 0;
      }
      case "read" -> {
        recordsWanted = command.get("records").asLong();
        msPerRecord = command.get("everyMs").asLong();
      }
      case "commit" -> consumer.commitSync();
      case "seek" -> seek(new TopicPartition(topic, command.get("partition").asInt()), command.get("target"));
      default -> {
        KafkaConsumer<String, String> closing = consumer;
        try {
          closing.close(CloseOptions.timeout(Duration.ofMillis(command.get("timeoutMs").asLong())));
        } finally {
          consumer = null;
        }
      }
    }
    return null;
  }

  private void seek(TopicPartition partition, JsonNode target) {
    if (target.isNumber()) {
      consumer.seek(partition, target.asLong());
      return;
    }
    OffsetAndTimestamp found = target.isObject()
        ? consumer.offsetsForTimes(Map.of(partition, target.get("timestamp").asLong())).get(partition)
        : null;
    if (found != null) consumer.seek(partition, found.offset());
    else if (target.asText().equals("earliest")) consumer.seekToBeginning(List.of(partition));
    else consumer.seekToEnd(List.of(partition));
    // Those two are lazy, and the step means the log as it is now.
    consumer.position(partition);
  }

  private void poll() {
    try {
      if (recordsWanted > 0) consumer.resume(consumer.assignment());
      else consumer.pause(consumer.assignment());
      for (ConsumerRecord<String, String> record : consumer.poll(POLL)) {
        recordsWanted--;
        busyUntil = System.currentTimeMillis() + msPerRecord;
        Agent.emit(event("read").put("partition", record.partition()).put("offset", record.offset())
            .put("value", unpadded(record.value())));
      }
    } catch (RuntimeException thrown) {
      Agent.emit(event("thrown").put("error", thrown.getClass().getSimpleName()).put("wasReading", recordsWanted > 0));
      recordsWanted = 0;
      busyUntil = System.currentTimeMillis() + ERROR_BACKOFF_MS;
    }
  }

  @Override
  public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
    if (recordsWanted <= 0) consumer.pause(partitions);
    report("assigned", partitions);
  }

  @Override
  public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
    report("revoked", partitions);
  }

  private void report(String type, Collection<TopicPartition> partitions) {
    ObjectNode event = event(type);
    event.set("partitions", Agent.JSON.valueToTree(partitions.stream().map(TopicPartition::partition).toList()));
    Agent.emit(event);
  }

  private ObjectNode event(String type) {
    return Agent.event(type).put("name", name);
  }

  private static String unpadded(String value) {
    if (value == null) return null;
    int end = value.length();
    while (end > 0 && value.charAt(end - 1) == '.') end--;
    return value.substring(0, end);
  }
}
