#!/bin/sh
# Rewrites vectors/*.csv from the real client libraries. The tests read only those files.
# Needs a JDK, a C compiler with librdkafka's headers, and Go.
set -eu
libs=$(cd "${1:?Usage: generate.sh KAFKA_LIBS_FOLDER}" && pwd)
cd "$(dirname "$0")"
counts='2 3 7 12 15 64 97'
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

node keys.mjs > "$scratch/keys"
cc -o "$scratch/librdkafka" librdkafka-keys.c -lrdkafka
go build -C sarama -o "$scratch/sarama"

# A file's first line has its format and the library's version, and its second line the partition counts.
write() {
  name=$1
  shift
  "$@" $counts < "$scratch/keys" > "$scratch/output"
  {
    echo "format 1,$(head -n 1 "$scratch/output")"
    echo "key $counts" | tr ' ' ,
    tail -n +2 "$scratch/output"
  } > "vectors/$name.csv"
}

write java java -cp "$libs/*" JavaKeys.java
write librdkafka "$scratch/librdkafka"
write sarama "$scratch/sarama"
