package dev.ladle.plugins.s3;

import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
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
import java.util.ArrayList;
import java.util.List;

@Step(
        id = "S3FileOutputPlugin",
        title = "S3 file output",
        folder = Folder.OUTPUT,
        help = "Writes rows as text to an object in S3. Text file output does so too, given an s3:// address.",
        icon = "M4 5h16l-2 15H6z M12 16V9 M9 12l3-3 3 3")
public record S3FileOutput(
        @Setting(tag = "", label = "Text file output") TextFileOutput text,

        @Setting(tag = "access_key", label = "Access key", help = S3Keys.HELP, kind = Kind.PASSWORD, tab = "Keys")
        String accessKey,

        @Setting(tag = "secret_key", label = "Secret key", kind = Kind.PASSWORD)
        String secretKey)
        implements StepSettings {

    @Override
    public Schema output(StepInputs inputs) {
        return text.output(inputs);
    }

    @Override
    public Traits traits() {
        return text.traits();
    }

    @Override
    public Operator open(StepContext context) throws IOException {
        return text.open(new S3Keys(accessKey, secretKey).unlocking(StepContext.class, context, url -> url));
    }

    @Override
    public List<Finding> check() {
        List<Finding> findings = new ArrayList<>(text.check());
        if (text.target().appends()) {
            findings.add(Finding.unsupported("Appending to an object in S3"));
        }
        return findings;
    }
}
