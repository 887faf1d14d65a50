package dev.ladle.plugins.kafka;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.serialization.ByteArraySerializer;

@Step(
        id = "KafkaProducerOutput",
        title = "Kafka producer",
        folder = Folder.OUTPUT,
        help = "Sends a message for each row, and passes the row on once the broker has taken it.",
        icon = "M13 5h8v4h-8z M13 10h8v4h-8z M13 15h8v4h-8z M2 12h8 M7 9l3 3-3 3",
        inert = "clusterName")
public record KafkaProducerOutput(
        @Setting(tag = "topic", label = "Topic", kind = Kind.VARIABLE_TEXT, required = true, tab = "Messages")
        String topic,

        @Setting(tag = "keyField", label = "Key field", kind = Kind.FIELD)
        String keyField,

        @Setting(tag = "messageField", label = "Message field", kind = Kind.FIELD, required = true)
        String messageField,

        @Setting(tag = "clientId", label = "Client ID", kind = Kind.VARIABLE_TEXT, tab = "Connection")
        String clientId,

        @Setting(tag = "", label = "Brokers") Brokers brokers)
        implements StepSettings {

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.WRITES);
    }

    @Override
    public List<Finding> check() {
        return Stream.concat(
                        brokers.check().stream(),
                        brokers.refusing("(?s)(key|value)\\.serializer=.*|transactional\\.id=.*").stream())
                .toList();
    }

    @Override
    public Operator open(StepContext context) {
        Map<String, Object> config = brokers.config(context);
        if (!clientId.isBlank()) {
            config.put("client.id", context.expand(clientId));
        }
        Producer<byte[], byte[]> producer;
        try {
            producer = new KafkaProducer<>(config, new ByteArraySerializer(), new ByteArraySerializer());
        } catch (KafkaException e) {
            throw brokers.failure(e, context);
        }
        Runnable close = () -> producer.close(Duration.ZERO);
        context.<AutoCloseable>own(close::run);
        context.onStop(close);
        return Operator.inOrder((in, out) -> {
            for (Batch rows : in) {
                try {
                    send(rows.parsed(), producer, context);
                } catch (KafkaException | ExecutionException | IllegalStateException e) {
                    context.checkpoint();
                    throw brokers.failure(e, context);
                }
                context.counters().output().add(rows.size());
                out.emit(rows);
            }
        });
    }

    private void send(Batch rows, Producer<byte[], byte[]> producer, StepContext context)
            throws ExecutionException, InterruptedException {
        Conversions conversions = Conversions.of(context.variables());
        String name = context.expand(topic);
        int key = keyField.isBlank() ? -1 : rows.schema().require(context.expand(keyField));
        int message = rows.schema().require(context.expand(messageField));
        List<Future<RecordMetadata>> receipts = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            receipts.add(producer.send(new ProducerRecord<>(
                    name,
                    key < 0 ? null : Payload.of(rows, key, row, conversions),
                    Payload.of(rows, message, row, conversions))));
            // With no broker to be found, each further row would wait out the same time.
            if (receipts.getLast().isDone()) {
                receipts.getLast().get();
            }
        }
        producer.flush();
        for (Future<RecordMetadata> receipt : receipts) {
            receipt.get();
        }
    }
}
