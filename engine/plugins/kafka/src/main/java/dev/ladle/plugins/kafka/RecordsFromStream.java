package dev.ladle.plugins.kafka;

import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Schema;
import dev.ladle.steps.job.GetRowsFromResult;

@Step(
        id = "RecordsFromStream",
        title = "Get records from stream",
        folder = Folder.INPUT,
        help = "Puts out the batch of messages that a Kafka consumer runs this transformation for.",
        icon = "M3 7c3-3 6 3 9 0s6 3 9 0 M3 12c3-3 6 3 9 0s6 3 9 0 M5 18h13 M15 15l3 3-3 3")
public record RecordsFromStream(
        @Setting(tag = "", label = "Fields") GetRowsFromResult rows) implements StepSettings {
    @Override
    public Schema output(StepInputs inputs) {
        return rows.output(inputs);
    }

    @Override
    public Traits traits() {
        return rows.traits();
    }

    @Override
    public Operator open(StepContext context) {
        return rows.open(context);
    }
}
