package dev.ladle.plugins.hadoop;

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
import dev.ladle.steps.output.TextFileOutput;
import java.io.IOException;
import java.util.List;

@Step(
        id = "HadoopFileOutputPlugin",
        title = "Hadoop file output",
        folder = Folder.OUTPUT,
        help = "Text file output under Kettle's name for files in HDFS. The address names the cluster.",
        icon = "M14 4h7v6h-7z M14 14h7v6h-7z M2 12h8 M7 9l3 3-3 3",
        inert = "source_configuration_name")
public record HadoopFileOutput(
        @Setting(tag = "", label = "Text file output") TextFileOutput text) implements StepSettings {
    @Override
    public Traits traits() {
        return text.traits();
    }

    @Override
    public Schema output(StepInputs inputs) {
        return text.output(inputs);
    }

    @Override
    public List<Finding> check() {
        return text.check();
    }

    @Override
    public Operator open(StepContext context) throws IOException {
        return text.open(context);
    }
}
