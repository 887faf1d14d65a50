package dev.ladle.steps.input;

import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Discovering;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Spread;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Schema;
import dev.ladle.steps.files.FileList;
import dev.ladle.steps.files.SplitsFiles;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

@Step(
        id = "OldTextFileInput",
        title = "Text file input (old)",
        folder = Folder.INPUT,
        help =
                "The Text file input of Kettle 5 and before. It differs in one thing: an empty String is empty, not null.",
        inert = {"/format", "enclosure_breaks", "bad_line_files_destination_directory", "bad_line_files_extension"})
public record OldTextFileInput(
        @Setting(tag = "", label = "Text file input") TextFileInput settings) implements SplitsFiles, Discovering {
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
    public Optional<FileList> ownFiles() {
        return settings.ownFiles();
    }

    @Override
    public List<Location> listed(StepContext context) throws IOException {
        return settings.listed(context);
    }

    @Override
    public Operator open(StepContext context, List<Location> listed) {
        return new TextReading(settings, false, listed, Optional.empty(), context);
    }

    @Override
    public boolean carriesOver() {
        return settings.carriesOver();
    }

    @Override
    public Optional<Cutter> cutter() {
        return TextCutter.of(settings, false);
    }

    @Override
    public Spread spread(Schema input, Environment environment) {
        return settings.errors().obstacle().orElseGet(() -> SplitsFiles.super.spread(input, environment));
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
