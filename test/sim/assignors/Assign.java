import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.*;
import org.apache.kafka.clients.consumer.*;
import org.apache.kafka.clients.consumer.ConsumerPartitionAssignor.*;
import org.apache.kafka.common.*;

/**
 * Prints what Kafka's own assignors make of random groups, one JSON row a line, for assignors.test.ts.
 * Needs no broker: java -cp "KAFKA/libs/*" Assign.java > assignments.jsonl
 */
public class Assign {
  public static void main(String[] arguments) throws Exception {
    Random random = new Random(1);
    System.out.println("{\"format\":1}");
    for (int row = 0; row < 300; row++) {
      int partitions = 1 + random.nextInt(14);
      List<List<Integer>> owned = new ArrayList<>();
      for (int left = 1 + random.nextInt(6); left > 0; left--) owned.add(new ArrayList<>());
      for (int partition = 0; partition < partitions; partition++) {
        int owner = random.nextInt(owned.size() + row % 4);
        if (owner < owned.size()) owned.get(owner).add(partition);
      }
      System.out.println(new ObjectMapper().writeValueAsString(List.of(partitions, owned,
          assign(new RangeAssignor(), partitions, owned),
          assign(new RoundRobinAssignor(), partitions, owned),
          assign(new CooperativeStickyAssignor(), partitions, owned))));
    }
  }

  /** Members are single letters, whose order in a HashMap is their alphabetical order. */
  static String id(int member) {
    return Character.toString('a' + member);
  }

  static List<List<Integer>> assign(ConsumerPartitionAssignor assignor, int partitions, List<List<Integer>> owned) {
    Node[] nodes = {new Node(1, "localhost", 9092)};
    List<PartitionInfo> topic = new ArrayList<>();
    for (int index = 0; index < partitions; index++) topic.add(new PartitionInfo("t", index, nodes[0], nodes, nodes));
    Map<String, Subscription> members = new HashMap<>();
    for (int member = 0; member < owned.size(); member++) {
      List<TopicPartition> own = owned.get(member).stream().map(index -> new TopicPartition("t", index)).toList();
      members.put(id(member), new Subscription(List.of("t"), null, own, 1, Optional.empty()));
    }
    Cluster cluster = new Cluster("c", List.of(nodes), topic, Set.of(), Set.of());
    Map<String, Assignment> result = assignor.assign(cluster, new GroupSubscription(members)).groupAssignment();
    List<List<Integer>> shares = new ArrayList<>();
    for (int member = 0; member < owned.size(); member++) {
      shares.add(result.get(id(member)).partitions().stream().map(TopicPartition::partition).sorted().toList());
    }
    return shares;
  }
}
