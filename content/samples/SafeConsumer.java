package billing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.kafka.listener.DeadLetterPublishingRecoverer;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.kafka.support.Acknowledgment;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.util.Assert;
import org.springframework.util.backoff.FixedBackOff;

@SpringBootApplication
public class SafeConsumer {
  private final JdbcTemplate db;
  private final TransactionTemplate transaction;

  SafeConsumer(JdbcTemplate db, TransactionTemplate transaction) {
    this.db = db;
    this.transaction = transaction;
    db.execute("create table if not exists inbox (id text primary key)");
    db.execute("create table if not exists charges (account text, amount int)");
  }

  @KafkaListener(topics = "payments", groupId = "billing")
  void handle(ConsumerRecord<String, String> record, Acknowledgment ack) {
    var header = record.headers().lastHeader("event-id");
    Assert.isTrue(header != null && header.value() != null, "no event-id");
    Assert.notNull(record.key(), "no account");
    var id = new String(header.value(), UTF_8);
    int amount = Integer.parseInt(record.value());
    transaction.executeWithoutResult(status -> {
      if (db.update("insert into inbox values (?) on conflict do nothing", id) == 1)
        db.update("insert into charges values (?, ?)", record.key(), amount);
    });
    ack.acknowledge();
  }

  @Bean
  static DefaultErrorHandler errors(KafkaTemplate<?, ?> kafka) {
    var handler = new DefaultErrorHandler(
        new DeadLetterPublishingRecoverer(kafka),
        new FixedBackOff(1000, FixedBackOff.UNLIMITED_ATTEMPTS));
    handler.addNotRetryableExceptions(IllegalArgumentException.class);
    handler.setCommitRecovered(true);
    return handler;
  }

  public static void main(String[] args) {
    var app = new SpringApplication(SafeConsumer.class);
    app.setDefaultProperties(Map.of(
        "spring.datasource.url", "jdbc:sqlite:billing.db",
        "spring.kafka.bootstrap-servers", args[0],
        "spring.kafka.consumer.auto-offset-reset", "earliest",
        "spring.kafka.consumer.max-poll-records", 50,
        "spring.kafka.listener.ack-mode", "manual_immediate"));
    app.run();
  }
}
