import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerGroupMetadata;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.consumer.OffsetAndTimestamp;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.FencedInstanceIdException;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.errors.UnreleasedInstanceIdException;
import org.apache.kafka.common.serialization.StringDeserializer;

/** One consumer. Between commands it polls with its partitions paused, so that it stays in its group. */
final class Member implements ConsumerRebalanceListener {
  record Progress(Map<TopicPartition, OffsetAndMetadata> offsets, ConsumerGroupMetadata group) {}

  /** By consumer, for a producer to add to its transaction. */
  static final Map<String, Progress> PROGRESS = new ConcurrentHashMap<>();
  private static final Duration POLL = Duration.ofMillis(50);
  private static final long ERROR_BACKOFF_MS = 200;

  private final BlockingQueue<JsonNode> commands = new LinkedBlockingQueue<>();
  /** What the last poll returned and the application has not taken up yet. */
  private final Deque<ConsumerRecord<String, String>> batch = new ArrayDeque<>();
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
        if (command == null) work();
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
        giveBack();
        busyUntil = 0;
        recordsWanted = command.get("records").asLong();
        msPerRecord = command.get("everyMs").asLong();
      }
      case "stall" -> busyUntil = Math.max(busyUntil, System.currentTimeMillis() + command.get("ms").asLong());
      case "commit" -> commit(command);
      case "progress" -> PROGRESS.put(name, new Progress(positions(), consumer.groupMetadata()));
      case "seek" -> seek(new TopicPartition(topic, command.get("partition").asInt()), command.get("target"));
      default -> {
        if (consumer != null) close(Duration.ofMillis(command.get("timeoutMs").asLong()));
      }
    }
    return null;
  }

  private void close(Duration timeout) {
    giveBack();
    try {
      consumer.close(CloseOptions.timeout(timeout));
    } finally {
      consumer = null;
    }
  }

  private void commit(JsonNode command) {
    if (command.has("offset")) {
      TopicPartition partition = new TopicPartition(topic, command.path("partition").asInt());
      consumer.commitSync(Map.of(partition, new OffsetAndMetadata(command.get("offset").asLong())));
    } else if (batch.isEmpty()) consumer.commitSync();
    else consumer.commitSync(positions());
  }

  private Map<TopicPartition, OffsetAndMetadata> positions() {
    Map<TopicPartition, OffsetAndMetadata> offsets = unprocessed();
    for (TopicPartition partition : consumer.assignment()) {
      try {
        offsets.computeIfAbsent(partition, other -> new OffsetAndMetadata(consumer.position(other, POLL)));
      } catch (TimeoutException unknown) {
        // It has no position there yet.
      }
    }
    return offsets;
  }

  /** Where each partition's part of the batch begins. */
  private Map<TopicPartition, OffsetAndMetadata> unprocessed() {
    Map<TopicPartition, OffsetAndMetadata> offsets = new HashMap<>();
    for (ConsumerRecord<String, String> record : batch) {
      offsets.putIfAbsent(new TopicPartition(topic, record.partition()), new OffsetAndMetadata(record.offset()));
    }
    return offsets;
  }

  /** An application that stops in the middle of a batch goes back to its first unprocessed records. */
  private void giveBack() {
    unprocessed().forEach((partition, offset) -> consumer.seek(partition, offset));
    batch.clear();
  }

  private void seek(TopicPartition partition, JsonNode target) {
    batch.removeIf(record -> record.partition() == partition.partition());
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

  private void work() {
    if (batch.isEmpty()) poll();
    ConsumerRecord<String, String> record = batch.poll();
    if (record == null) return;
    busyUntil = System.currentTimeMillis() + msPerRecord;
    Agent.emit(event("read").put("partition", record.partition()).put("offset", record.offset())
        .put("value", unpadded(record.value())));
    if (--recordsWanted <= 0) giveBack();
  }

  private void poll() {
    try {
      if (recordsWanted > 0) consumer.resume(consumer.assignment());
      else consumer.pause(consumer.assignment());
      consumer.poll(POLL).forEach(batch::add);
    } catch (FencedInstanceIdException | UnreleasedInstanceIdException fatal) {
      Agent.emit(event("refused").put("error", fatal.getClass().getSimpleName()));
      try {
        close(Duration.ZERO);
      } catch (RuntimeException again) {
        // Closing reports the same refusal.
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
