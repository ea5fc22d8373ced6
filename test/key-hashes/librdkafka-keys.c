/* Prints each key with its partition for every partition count among the arguments, or "any" where it varies.
 * The records go through a producer with the default partitioner into the library's own in-process mock cluster. */
#include <librdkafka/rdkafka.h>
#include <librdkafka/rdkafka_mock.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COPIES = 40, NONE_YET = -1, VARIES = -2, MOST_COUNTS = 16, MOST_KEY_BYTES = 2048 };

static void require(int holds, const char *what) {
  if (holds) return;
  fprintf(stderr, "failed: %s\n", what);
  exit(1);
}

static void delivered(rd_kafka_t *producer, const rd_kafka_message_t *message, void *unused) {
  int *partition = message->_private;
  require(!message->err, "delivery");
  *partition = *partition == NONE_YET || *partition == message->partition ? message->partition : VARIES;
}

int main(int argc, char **argv) {
  require(argc <= MOST_COUNTS, "too many partition counts");
  rd_kafka_conf_t *conf = rd_kafka_conf_new();
  require(!rd_kafka_conf_set(conf, "test.mock.num.brokers", "1", NULL, 0), "mock cluster");
  /* Otherwise a key that is not hashed would keep one partition for all its copies and look hashed. */
  require(!rd_kafka_conf_set(conf, "sticky.partitioning.linger.ms", "0", NULL, 0), "stickiness");
  rd_kafka_conf_set_dr_msg_cb(conf, delivered);
  rd_kafka_t *producer = rd_kafka_new(RD_KAFKA_PRODUCER, conf, NULL, 0);
  require(producer != NULL, "producer");
  rd_kafka_mock_cluster_t *cluster = rd_kafka_handle_mock_cluster(producer);
  for (int topic = 1; topic < argc; topic++)
    require(!rd_kafka_mock_topic_create(cluster, argv[topic], atoi(argv[topic]), 1), "topic");

  printf("librdkafka %s\n", rd_kafka_version_str());
  char hex[2 * MOST_KEY_BYTES + 2];
  while (fgets(hex, sizeof hex, stdin)) {
    unsigned char key[MOST_KEY_BYTES];
    int partitions[MOST_COUNTS];
    hex[strcspn(hex, "\n")] = 0;
    size_t length = strlen(hex) / 2;
    for (size_t at = 0; at < length; at++) sscanf(hex + 2 * at, "%2hhx", key + at);
    for (int topic = 1; topic < argc; topic++) {
      partitions[topic] = NONE_YET;
      for (int copy = 0; copy < COPIES; copy++)
        require(!rd_kafka_producev(producer, RD_KAFKA_V_TOPIC(argv[topic]), RD_KAFKA_V_KEY(key, length),
                                   RD_KAFKA_V_OPAQUE(&partitions[topic]), RD_KAFKA_V_END),
                "produce");
    }
    require(!rd_kafka_flush(producer, 60000), "flush");
    printf("%s", hex);
    for (int topic = 1; topic < argc; topic++)
      printf(partitions[topic] == VARIES ? ",any" : ",%d", partitions[topic]);
    printf("\n");
  }
  rd_kafka_destroy(producer);
  return 0;
}
