import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.common.utils.Utils;

/**
 * Runs one unchanged Kafka node at a time, as kafka.Kafka does. A line of input names a node (its properties file, its
 * folder, the cluster id and any feature levels, between tabs), and an empty line retires it, so that the warm JVM can
 * serve another run.
 */
public final class Node {
  private static volatile KafkaRaftServer server;

  public static void main(String[] args) throws IOException {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> {
      if (server != null) server.shutdown();
    }));
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      String[] fields = line.split("\t");
      new Thread(line.isEmpty() ? Node::retire : () -> start(fields[0], fields[1], fields[2], List.of(fields).subList(3, fields.length))).start();
    }
    // The input closes when the runner dies, even by SIGKILL.
    Runtime.getRuntime().halt(1);
  }

  private static void start(String properties, String folder, String clusterId, List<String> features) {
    try {
      if (!Files.exists(Path.of(folder, "meta.properties"))) {
        List<String> words = new ArrayList<>(List.of("format", "-c", properties, "-t", clusterId));
        for (String feature : features) words.addAll(List.of("--feature", feature));
        kafka.tools.StorageTool.execute(words.toArray(String[]::new), System.err);
      }
      server = new KafkaRaftServer(KafkaConfig.fromProps(Utils.loadProps(properties), false), Time.SYSTEM);
      server.startup();
    } catch (Throwable thrown) {
      thrown.printStackTrace();
      Runtime.getRuntime().halt(1);
    }
  }

  private static void retire() {
    server.shutdown();
    server.awaitShutdown();
    server = null;
    System.gc();
    System.err.println("Node retired");
  }
}
