// Prints each key with its partition for every partition count among the arguments, under Sarama's default config.
package main

import (
	"bufio"
	"encoding/hex"
	"fmt"
	"os"
	"runtime/debug"
	"strconv"

	"github.com/IBM/sarama"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func main() {
	build, _ := debug.ReadBuildInfo()
	for _, module := range build.Deps {
		if module.Path == "github.com/IBM/sarama" {
			fmt.Println("sarama", module.Version)
		}
	}
	partitioner := sarama.NewConfig().Producer.Partitioner("keys")
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		message := &sarama.ProducerMessage{Key: sarama.ByteEncoder(must(hex.DecodeString(lines.Text())))}
		fmt.Print(lines.Text())
		for _, count := range os.Args[1:] {
			fmt.Print(",", must(partitioner.Partition(message, int32(must(strconv.Atoi(count))))))
		}
		fmt.Println()
	}
}
