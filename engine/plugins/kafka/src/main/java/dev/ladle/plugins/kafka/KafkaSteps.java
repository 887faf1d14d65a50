package dev.ladle.plugins.kafka;

import dev.ladle.engine.step.StepLibrary;
import dev.ladle.engine.step.StepSettings;
import java.util.List;

/** The steps that send to Kafka and take from it. */
public final class KafkaSteps implements StepLibrary {
    @Override
    public List<Class<? extends StepSettings>> steps() {
        return List.of(KafkaConsumerInput.class, RecordsFromStream.class, KafkaProducerOutput.class);
    }
}
