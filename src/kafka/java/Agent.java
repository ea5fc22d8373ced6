import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/** Lends the Java client to the runner: one JSON command per line in, one reply or event per line out. */
public final class Agent {
  static final ObjectMapper JSON = new ObjectMapper();
  private static final PrintStream OUT = new PrintStream(System.out, true, StandardCharsets.UTF_8);

  public static void main(String[] args) throws Exception {
    Map<String, Writer> writers = new HashMap<>();
    Map<String, Member> members = new HashMap<>();
    Executor pool = Executors.newCachedThreadPool();
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      JsonNode command = JSON.readTree(line);
      String name = command.path("name").asText();
      switch (command.get("to").asText()) {
        case "producer" -> writers.computeIfAbsent(name, key -> new Writer()).accept(command);
        case "consumer" -> members.computeIfAbsent(name, Member::new).accept(command);
        default -> pool.execute(() -> answer(command, () -> Wire.call(command)));
      }
    }
    Runtime.getRuntime().halt(0);
  }

  static void answer(JsonNode command, Callable<JsonNode> work) {
    ObjectNode reply = event("reply").put("id", command.get("id").asInt());
    try {
      reply.set("value", work.call());
    } catch (Throwable thrown) {
      reply.put("error", thrown.getClass().getSimpleName()).put("detail", thrown.toString());
    }
    emit(reply);
  }

  static ObjectNode event(String type) {
    return JSON.createObjectNode().put("type", type);
  }

  static void emit(ObjectNode message) {
    OUT.println(message);
  }

  static Map<String, Object> settings(JsonNode command) {
    Map<String, Object> settings = new HashMap<>();
    command.get("settings").properties().forEach(entry -> settings.put(entry.getKey(), entry.getValue().asText()));
    return settings;
  }
}
