package dev.ladle.steps.joins;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.memory.Unspillable;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.text.Encodings;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.xml.JoinedDocument;
import dev.ladle.steps.xml.XmlMarkup;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Objects;

@Step(
        id = "XMLJoin",
        title = "XML join",
        folder = Folder.JOINS,
        help = "Adds the pieces of XML of one stream to the document in the first row of another, and gives one row.")
public record XmlJoin(
        @Setting(tag = "targetXMLstep", label = "Step", kind = Kind.INFO_STEP, required = true, section = "Document")
        String targetStep,

        @Setting(tag = "targetXMLfield", label = "XML field", kind = Kind.FIRST_INFO_FIELD, required = true)
        String targetField,

        @Setting(tag = "sourceXMLstep", label = "Step", kind = Kind.INFO_STEP, required = true, section = "Pieces")
        String sourceStep,

        @Setting(tag = "sourceXMLfield", label = "XML field", kind = Kind.SECOND_INFO_FIELD, required = true)
        String sourceField,

        @Setting(tag = "targetXPath", label = "XPath of the parent", required = true)
        String path,

        @Setting(tag = "complexJoin", label = "A ? in the path stands for a field")
        boolean byKey,

        @Setting(
                tag = "joinCompareField",
                label = "Key field",
                kind = Kind.SECOND_INFO_FIELD,
                appliesIf = "byKey",
                required = true)
        String keyField,

        @Setting(
                tag = "valueXMLField",
                label = "Result field",
                kind = Kind.NEW_FIELD,
                required = true,
                section = "Result")
        String resultField,

        @Setting(tag = "encoding", label = "Encoding", kind = Kind.ENCODING, absent = "UTF-8")
        String encoding,

        @Setting(tag = "omitXMLHeader", label = "Leave out the XML declaration")
        boolean omitsDeclaration,

        @Setting(tag = "omitNullValues", label = "Leave out empty elements")
        boolean omitsEmpty)
        implements StepSettings {
    /** For the tree, and for the text that it becomes. */
    private static final int HEAP_PER_CHARACTER = 10;

    @Override
    public Schema output(StepInputs inputs) {
        return inputs.from(targetStep).plus(Field.of(resultField, ValueType.STRING));
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public Operator open(StepContext context) {
        Charset charset = Encodings.named(context.expand(encoding));
        Conversions conversions = Conversions.of(context.variables());
        return Operator.inOrder((in, out) -> {
            Batch targets = in.from(targetStep).next();
            if (targets == null) {
                return;
            }
            Unspillable held = new Unspillable(context.memory(), "The joined document", "Write it with XML output");
            JoinedDocument document;
            try {
                String target = conversions.text(targets, targets.schema().require(targetField), 0);
                held.add((long) HEAP_PER_CHARACTER * target.length());
                document = new JoinedDocument(target, path);
            } catch (IOException e) {
                throw failure(targetStep, 1, e);
            }
            for (Batch pieces : in.from(sourceStep)) {
                add(pieces, document, held, context);
            }
            if (omitsEmpty) {
                document.dropEmptyElements();
            }
            XmlMarkup markup = XmlMarkup.forField(charset);
            document.write(omitsDeclaration ? markup : markup.declaration(charset));
            out.emit(targets.slice(0, 1)
                    .plus(
                            targets.schema().plus(Field.of(resultField, ValueType.STRING)),
                            TextColumn.of(markup.take())));
        });
    }

    private void add(Batch pieces, JoinedDocument document, Unspillable held, StepContext context) {
        Conversions conversions = Conversions.of(context.variables());
        int xml = pieces.schema().require(sourceField);
        int key = byKey ? pieces.schema().require(keyField) : -1;
        for (int row = 0; row < pieces.size(); row++) {
            context.checkpoint();
            String piece = conversions.text(pieces, xml, row);
            held.add((long) HEAP_PER_CHARACTER * piece.length());
            try {
                // As in Kettle, the key is written without its mask.
                document.add(piece, byKey ? Objects.toString(pieces.value(key, row), "") : null);
            } catch (IOException e) {
                throw failure(sourceStep, pieces.position() + row + 1, e);
            }
        }
    }

    private static LadleException failure(String step, long row, IOException cause) {
        return new LadleException("Row " + row + " of '" + step + "': " + LadleException.describe(cause), cause);
    }
}
