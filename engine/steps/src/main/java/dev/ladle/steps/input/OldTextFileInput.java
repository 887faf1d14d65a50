package dev.ladle.steps.input;

import dev.ladle.engine.step.Discovering;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Schema;
import java.io.IOException;
import java.util.List;

@Step(
        id = "OldTextFileInput",
        title = "Text file input (old)",
        folder = Folder.INPUT,
        help =
                "The Text file input of Kettle 5 and before. It differs in one thing: an empty String is empty, not null.",
        inert = {"/format", "enclosure_breaks", "bad_line_files_destination_directory", "bad_line_files_extension"})
public record OldTextFileInput(
        @Setting(tag = "", label = "Text file input") TextFileInput settings) implements StepSettings, Discovering {
    @Override
    public Schema output(StepInputs inputs) {
        return settings.output(inputs);
    }

    @Override
    public Schema rejected(StepInputs inputs) {
        return settings.rejected(inputs);
    }

    @Override
    public Traits traits() {
        return settings.traits();
    }

    @Override
    public Operator open(StepContext context) throws IOException {
        return new TextReading(settings, new TextConversion(settings, context, false), context);
    }

    @Override
    public Schema discover(Environment environment) throws IOException {
        return settings.discover(environment);
    }

    @Override
    public List<Finding> check() {
        return settings.check();
    }
}
