package dev.ladle.steps.files;

import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;
import java.io.IOException;
import java.util.List;

/** A step that makes rows of whole files, which it either lists or finds named in a field of its input. */
public interface ReadsEachFile extends StepSettings {
    boolean inField();

    String fileField();

    /** The step's fields after those of the rows that name the files, which are none if it lists them. */
    Schema fieldsAfter(Schema input, Variables variables);

    @Override
    default Schema output(StepInputs inputs) {
        return fieldsAfter(inField() ? inputs.main() : Schema.EMPTY, inputs.variables());
    }

    @Override
    default Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.READS_FILES);
    }

    /** Gives the reading its files and a place for its rows. A limit of 0 is none. */
    default Operator reading(List<Location> listed, long limit, StepContext context, Reading reading) {
        return Operator.inOrder((in, out) -> {
            Schema output = fieldsAfter(inField() ? in.schema() : Schema.EMPTY, context.variables());
            reading.read(
                    inField() ? NamedFile.namedBy(in, fileField(), context) : NamedFile.listed(listed),
                    new BoxedRows(output, limit, context, out));
        });
    }

    /** What a step does with its files. */
    interface Reading {
        void read(Iterable<NamedFile> files, BoxedRows rows) throws IOException;
    }
}
