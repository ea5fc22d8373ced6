const broker = (id: number, rack: string): string => `$ cat server-${id}.properties
node.id=${id}
broker.rack=${rack}
log.dirs=/var/lib/kafka
min.insync.replicas=2
`;

/** A cluster that looks careful: two of its three brokers share a rack, and one topic has lowered the minimum. */
export function exampleText(): string {
  return `$ kafka-topics.sh --bootstrap-server localhost:9092 --describe
Topic: orders\tPartitionCount: 2\tReplicationFactor: 3\tConfigs: min.insync.replicas=2
\tTopic: orders\tPartition: 0\tLeader: 1\tReplicas: 1,2,3\tIsr: 1,2,3\tElr: \tLastKnownElr: 
\tTopic: orders\tPartition: 1\tLeader: 3\tReplicas: 3,1,2\tIsr: 3,1,2\tElr: \tLastKnownElr: 
Topic: clicks\tPartitionCount: 1\tReplicationFactor: 2\tConfigs: min.insync.replicas=1
\tTopic: clicks\tPartition: 0\tLeader: 2\tReplicas: 2,1\tIsr: 2,1\tElr: \tLastKnownElr: 
${broker(1, 'east')}${broker(2, 'east')}${broker(3, 'west')}$ cat producer.properties
bootstrap.servers=localhost:9092
acks=-1
compression.type=lz4
`;
}
