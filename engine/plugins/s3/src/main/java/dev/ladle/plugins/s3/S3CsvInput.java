package dev.ladle.plugins.s3;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.FieldDefinition;
import dev.ladle.engine.step.Discovering;
import dev.ladle.engine.step.Environment;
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
import dev.ladle.steps.input.CsvInput;
import java.io.IOException;
import java.util.List;

@Step(
        id = "S3CSVINPUT",
        title = "S3 CSV input",
        folder = Folder.INPUT,
        help = "Reads delimited text from an object in S3. CSV file input does so too, given an s3:// address.",
        icon = "M4 5h16l-2 15H6z M9 12.5l-.6 2 M12.5 12.5l-.6 2 M16 12.5l-.6 2",
        inert = "max_line_size")
public record S3CsvInput(
        @Setting(tag = "bucket", label = "Bucket", kind = Kind.VARIABLE_TEXT, required = true, tab = "File")
        String bucket,

        @Setting(tag = "filename", label = "Object", help = "Its key in the bucket.", kind = Kind.VARIABLE_TEXT)
        String key,

        @Setting(tag = "separator", label = "Separator", kind = Kind.VARIABLE_TEXT, initial = ",")
        String separator,

        @Setting(tag = "enclosure", label = "Enclosure", kind = Kind.VARIABLE_TEXT, initial = "\"")
        String enclosure,

        @Setting(tag = "header", label = "Header row", initial = "Y")
        boolean header,

        @Setting(tag = "fields/field", label = "Fields", section = "Fields")
        List<FieldDefinition> fields,

        @Setting(
                tag = "filename_field",
                label = "Object field",
                help = "With incoming rows, the objects that this field names are read.",
                kind = Kind.FIELD,
                tab = "Options")
        String keyField,

        @Setting(tag = "include_filename", label = "Add the key to each row", appliesIf = "keyField")
        boolean includesKey,

        @Setting(tag = "rownum_field", label = "Row number field", kind = Kind.NEW_FIELD)
        String rowNumberField,

        @Setting(tag = "lazy_conversion", label = "Lazy conversion")
        boolean lazy,

        @Setting(tag = "parallel", label = "Read each object in one copy only")
        boolean parallel,

        @Setting(tag = "aws_access_key", label = "Access key", help = S3Keys.HELP, kind = Kind.PASSWORD, tab = "Keys")
        String accessKey,

        @Setting(tag = "aws_secret_key", label = "Secret key", kind = Kind.PASSWORD)
        String secretKey)
        implements StepSettings, Discovering {

    @Override
    public Schema output(StepInputs inputs) {
        return csv().output(inputs);
    }

    @Override
    public Schema rejected(StepInputs inputs) {
        return csv().rejected(inputs);
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.QUERIES);
    }

    @Override
    public Operator open(StepContext context) {
        return csv().open(inBucket(StepContext.class, context));
    }

    @Override
    public Schema discover(Environment environment) throws IOException {
        return csv().discover(inBucket(Environment.class, environment));
    }

    @Override
    public List<Finding> check() {
        return csv().check();
    }

    private CsvInput csv() {
        return new CsvInput(
                key,
                separator,
                enclosure,
                "",
                new CsvInput.Clutter(0, false),
                header,
                fields,
                keyField,
                includesKey,
                rowNumberField,
                lazy,
                parallel,
                false,
                false);
    }

    private <E extends Environment> E inBucket(Class<E> type, E environment) {
        String name = environment.expand(bucket);
        if (name.isBlank()) {
            throw new LadleException("No bucket is named.");
        }
        return new S3Keys(accessKey, secretKey)
                .unlocking(type, environment, object -> "s3://s3/" + name + "/" + object.replace("%", "%25"));
    }
}
