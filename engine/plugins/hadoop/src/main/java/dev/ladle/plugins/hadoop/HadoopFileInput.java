package dev.ladle.plugins.hadoop;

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
import dev.ladle.steps.input.TextFileInput;
import java.io.IOException;
import java.util.List;

@Step(
        id = "HadoopFileInputPlugin",
        title = "Hadoop file input",
        folder = Folder.INPUT,
        help = "Text file input under Kettle's name for files in HDFS. The address names the cluster.",
        icon = "M3 4h7v6H3z M3 14h7v6H3z M14 12h8 M19 9l3 3-3 3",
        inert = {
            "source_configuration_name",
            "/format",
            "enclosure_breaks",
            "bad_line_files_destination_directory",
            "bad_line_files_extension"
        })
public record HadoopFileInput(
        @Setting(tag = "", label = "Text file input") TextFileInput input) implements StepSettings, Discovering {
    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.QUERIES);
    }

    @Override
    public Schema discover(Environment environment) throws IOException {
        return input.discover(environment);
    }

    @Override
    public Schema output(StepInputs inputs) {
        return input.output(inputs);
    }

    @Override
    public Schema rejected(StepInputs inputs) {
        return input.rejected(inputs);
    }

    @Override
    public List<Finding> check() {
        return input.check();
    }

    @Override
    public Operator open(StepContext context) throws IOException {
        return input.open(context);
    }
}
