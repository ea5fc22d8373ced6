import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs an unchanged Kafka node. Arguments: its properties file, its data folder and the cluster id. */
public final class Node {
  public static void main(String[] args) {
    Thread watch = new Thread(Node::haltWithParent);
    watch.setDaemon(true);
    watch.start();
    if (!Files.exists(Path.of(args[1], "meta.properties"))) {
      kafka.tools.StorageTool.execute(new String[] {"format", "-c", args[0], "-t", args[2]}, System.err);
    }
    kafka.Kafka.main(new String[] {args[0]});
  }

  /** Standard input closes when the runner dies, even by SIGKILL. */
  private static void haltWithParent() {
    try {
      System.in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException closed) {
      // A broken pipe says the same as its end.
    }
    Runtime.getRuntime().halt(1);
  }
}
