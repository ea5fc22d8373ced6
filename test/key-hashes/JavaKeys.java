import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.HexFormat;
import org.apache.kafka.clients.producer.internals.BuiltInPartitioner;
import org.apache.kafka.common.utils.internals.AppInfoParser;

/** Prints each key with its partition for every partition count among the arguments. */
public class JavaKeys {
    public static void main(String[] counts) throws Exception {
        System.out.println("kafka-clients " + AppInfoParser.getVersion());
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String hex; (hex = input.readLine()) != null; ) {
            StringBuilder line = new StringBuilder(hex);
            byte[] key = HexFormat.of().parseHex(hex);
            for (String count : counts) {
                line.append(',').append(BuiltInPartitioner.partitionForKey(key, Integer.parseInt(count)));
            }
            System.out.println(line);
        }
    }
}
