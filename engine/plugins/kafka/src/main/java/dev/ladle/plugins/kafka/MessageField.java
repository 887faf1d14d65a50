package dev.ladle.plugins.kafka;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.Choice;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;

/** A field of the rows that a consumer makes of its messages. */
public record MessageField(
        @Setting(tag = "@kafkaName", label = "Part") Part part,

        @Setting(tag = "", label = "Field", help = "Left out if empty.")
        String name,

        @Setting(tag = "@type", label = "Type", absent = "String")
        ValueType type) {

    static final List<MessageField> ALL = Stream.of(Part.values())
            .map(part -> new MessageField(part, part.label(), part.type))
            .toList();

    public enum Part implements Choice.Plain {
        KEY(ValueType.STRING),
        MESSAGE(ValueType.STRING),
        TOPIC(ValueType.STRING),
        PARTITION(ValueType.INTEGER),
        OFFSET(ValueType.INTEGER),
        TIMESTAMP(ValueType.INTEGER);

        private final ValueType type;

        Part(ValueType type) {
            this.type = type;
        }
    }

    boolean hasFittingType() {
        return (part == Part.KEY || part == Part.MESSAGE) ? Payload.TYPES.contains(type) : type == part.type;
    }

    @Nullable
    Object of(ConsumerRecord<byte[], byte[]> message) {
        try {
            return switch (part) {
                case KEY -> Payload.read(message.key(), type);
                case MESSAGE -> Payload.read(message.value(), type);
                case TOPIC -> message.topic();
                case PARTITION -> Long.valueOf(message.partition());
                case OFFSET -> message.offset();
                case TIMESTAMP -> message.timestamp();
            };
        } catch (LadleException e) {
            throw new LadleException(
                    "Topic '%s', partition %s, offset %s, field '%s': %s"
                            .formatted(message.topic(), message.partition(), message.offset(), name, e.getMessage()),
                    e);
        }
    }
}
