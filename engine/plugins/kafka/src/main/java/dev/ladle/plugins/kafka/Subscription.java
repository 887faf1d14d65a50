package dev.ladle.plugins.kafka;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.plugin.PluginContext;
import dev.ladle.engine.step.StepContext;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.WakeupException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/** Takes a consumer's messages in batches, and commits each after it has been processed. */
final class Subscription implements AutoCloseable, ConsumerRebalanceListener {
    private static final long MOST_BATCH_BYTES = 64 << 20;
    private static final int BYTES_AROUND_A_MESSAGE = 200;
    private static final Duration POLL = Duration.ofMillis(100);

    private final StepContext context;
    private final List<String> topics;
    private final long size;
    private final Duration time;
    private final KafkaConsumer<byte[], byte[]> consumer;
    private final List<ConsumerRecord<byte[], byte[]>> waiting = new ArrayList<>();
    private long waitingBytes;

    Subscription(KafkaConsumerInput settings, StepContext context) {
        this.context = context;
        topics = settings.topics().stream()
                .map(context::expand)
                .filter(topic -> !topic.isBlank())
                .toList();
        long limit = context.wholeNumber("batch size", settings.batchSize(), 0);
        size = limit > 0 ? limit : Long.MAX_VALUE;
        time = Duration.ofMillis(context.wholeNumber("batch time", settings.batchTime(), 0));
        if (topics.isEmpty()) {
            throw new LadleException("No topic is named.");
        }
        if (limit <= 0 && !time.isPositive()) {
            throw new LadleException("A batch would never end. Limit its messages or its milliseconds.");
        }
        Map<String, Object> config = settings.brokers().config(context);
        config.put("group.id", context.expand(settings.group()));
        config.put("enable.auto.commit", false);
        config.putIfAbsent("allow.auto.create.topics", false);
        try {
            consumer = new KafkaConsumer<>(config, new ByteArrayDeserializer(), new ByteArrayDeserializer());
        } catch (KafkaException e) {
            throw settings.brokers().failure(e, context);
        }
        context.onStop(consumer::wakeup);
    }

    /** Ends only by throwing. A preview takes one batch, without joining the group or committing. */
    void consume(Consumer<List<ConsumerRecord<byte[], byte[]>>> process) {
        List<TopicPartition> partitions = partitions();
        if (context.isPreview()) {
            consumer.assign(partitions);
            process.accept(next());
            return;
        }
        consumer.subscribe(topics, this);
        while (true) {
            List<ConsumerRecord<byte[], byte[]>> batch = next();
            process.accept(batch);
            Map<TopicPartition, OffsetAndMetadata> after = new HashMap<>();
            batch.forEach(message -> after.put(partitionOf(message), new OffsetAndMetadata(message.offset() + 1)));
            try {
                consumer.commitSync(after);
            } catch (WakeupException _) {
                // The run was stopped, but this batch is done and should not come again.
                consumer.commitSync(after, Duration.ofSeconds(1));
            }
        }
    }

    /** Fails if no broker answers, which polling never would. */
    private List<TopicPartition> partitions() {
        List<TopicPartition> partitions = new ArrayList<>();
        for (String topic : topics) {
            if (!partitions.addAll(consumer.partitionsFor(topic).stream()
                    .map(found -> new TopicPartition(topic, found.partition()))
                    .toList())) {
                context.log().minimal("There is no topic '" + topic + "' yet. Waiting for it.");
            }
        }
        return partitions;
    }

    private List<ConsumerRecord<byte[], byte[]>> next() {
        long began = System.nanoTime();
        do {
            context.checkpoint();
            if (waiting.size() >= size || waitingBytes >= MOST_BATCH_BYTES) {
                break;
            }
            boolean wasEmpty = waiting.isEmpty();
            for (ConsumerRecord<byte[], byte[]> message :
                    consumer.poll(time.isPositive() && !wasEmpty && time.compareTo(POLL) < 0 ? time : POLL)) {
                waiting.add(message);
                waitingBytes += bytesOf(message);
            }
            began = wasEmpty ? System.nanoTime() : began;
        } while (waiting.isEmpty() || !time.isPositive() || System.nanoTime() - began < time.toNanos());
        List<ConsumerRecord<byte[], byte[]>> first = waiting.subList(0, (int) Math.min(size, waiting.size()));
        List<ConsumerRecord<byte[], byte[]>> batch = List.copyOf(first);
        first.clear();
        recount();
        return batch;
    }

    /** A new group's start is committed, or else one that starts at the end would skip a first batch that failed. */
    @Override
    public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
        Map<TopicPartition, OffsetAndMetadata> committed = consumer.committed(Set.copyOf(partitions));
        Map<TopicPartition, OffsetAndMetadata> starts = new HashMap<>();
        for (TopicPartition partition : partitions) {
            if (committed.get(partition) == null) {
                starts.put(partition, new OffsetAndMetadata(consumer.position(partition)));
            }
        }
        consumer.commitSync(starts);
    }

    /** Their next owner reads these messages again. */
    @Override
    public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
        Set<TopicPartition> gone = Set.copyOf(partitions);
        waiting.removeIf(message -> gone.contains(partitionOf(message)));
        recount();
    }

    @Override
    public void close() {
        try (PluginContext _ = PluginContext.of(this)) {
            consumer.close();
        }
    }

    private void recount() {
        waitingBytes = waiting.stream().mapToLong(Subscription::bytesOf).sum();
    }

    private static long bytesOf(ConsumerRecord<?, ?> message) {
        return (long) BYTES_AROUND_A_MESSAGE + message.serializedKeySize() + message.serializedValueSize();
    }

    private static TopicPartition partitionOf(ConsumerRecord<?, ?> message) {
        return new TopicPartition(message.topic(), message.partition());
    }
}
