import com.fasterxml.jackson.databind.ObjectMapper;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import kafka.tools.StorageTool;
import org.apache.kafka.clients.admin.*;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.config.*;
import org.apache.kafka.common.serialization.*;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.common.utils.internals.AppInfoParser;

/**
 * Starts a broker with only the settings that it can't start without, and writes the values in force on it, on a new
 * topic and in both Java clients, for defaults.test.ts:
 * java -cp "KAFKA_LIBS_FOLDER/*" ReadDefaults.java defaults.json
 */
public class ReadDefaults {
  public static void main(String[] args) throws Exception {
    if (args.length != 1) throw new IllegalArgumentException("Usage: ReadDefaults.java OUTPUT_FILE");
    Path scratch = Files.createTempDirectory("defaults");
    String address = freeAddress();
    KafkaRaftServer broker = start(scratch, address);
    try (Admin admin = Admin.create(Map.of("bootstrap.servers", address))) {
      admin.createTopics(List.of(new NewTopic("plain", 1, (short) 1))).all().get();
      Map<String, Object> found = new LinkedHashMap<>();
      found.put("format", 1);
      found.put("kafka", AppInfoParser.getVersion());
      found.put("broker", describe(admin, ConfigResource.Type.BROKER, "1"));
      found.put("producer", untouched(new ProducerConfig(Map.of("bootstrap.servers", address,
          "key.serializer", StringSerializer.class, "value.serializer", StringSerializer.class))));
      // A consumer without a group turns auto-commit off.
      found.put("consumer", untouched(new ConsumerConfig(Map.of("bootstrap.servers", address, "group.id", "readers",
          "key.deserializer", StringDeserializer.class, "value.deserializer", StringDeserializer.class))));
      // The broker learns of the topic a moment after the controller has answered.
      while (!admin.listTopics().names().get().contains("plain")) Thread.sleep(50);
      found.put("topic", describe(admin, ConfigResource.Type.TOPIC, "plain"));
      String json = new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsString(found);
      Files.writeString(Path.of(args[0]), json.replace("\" : ", "\": ") + "\n");
    } finally {
      broker.shutdown();
      try (var paths = Files.walk(scratch)) {
        paths.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
      }
    }
  }

  static String freeAddress() throws Exception {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      return "127.0.0.1:" + socket.getLocalPort();
    }
  }

  static KafkaRaftServer start(Path scratch, String address) throws Exception {
    String controller = freeAddress();
    Properties given = new Properties();
    given.putAll(Map.of("process.roles", "broker,controller", "node.id", "1",
        "listeners", "PLAINTEXT://" + address + ",CONTROLLER://" + controller,
        "controller.listener.names", "CONTROLLER", "controller.quorum.voters", "1@" + controller,
        "log.dirs", scratch.resolve("logs").toString()));
    Path file = scratch.resolve("server.properties");
    try (var out = Files.newBufferedWriter(file)) {
      given.store(out, null);
    }
    StorageTool.execute(new String[] {"format", "-t", Uuid.randomUuid().toString(), "-c", file.toString()}, System.err);
    KafkaRaftServer broker = new KafkaRaftServer(KafkaConfig.fromProps(given), Time.SYSTEM);
    broker.startup();
    return broker;
  }

  static Map<String, String> describe(Admin admin, ConfigResource.Type type, String name) throws Exception {
    ConfigResource resource = new ConfigResource(type, name);
    Map<String, String> values = new TreeMap<>();
    for (ConfigEntry entry : admin.describeConfigs(List.of(resource)).all().get().get(resource).entries()) {
      boolean isGiven = entry.source() == ConfigEntry.ConfigSource.STATIC_BROKER_CONFIG;
      if (!isGiven && entry.value() != null) values.put(entry.name(), entry.value());
    }
    return values;
  }

  static Map<String, String> untouched(AbstractConfig config) {
    Map<String, String> values = new TreeMap<>();
    config.values().forEach((name, value) -> {
      if (value == null || config.originals().containsKey(name)) return;
      values.put(name, value instanceof List ? String.join(",", texts((List<?>) value)) : text(value));
    });
    return values;
  }

  static List<String> texts(List<?> values) {
    return values.stream().map(ReadDefaults::text).toList();
  }

  static String text(Object value) {
    return value instanceof Class<?> type ? type.getName() : value.toString();
  }
}
