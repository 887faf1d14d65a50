package dev.ladle.steps.documents;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.files.FileFacts;
import dev.ladle.steps.files.FileList;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Where a step's documents come from, and which fields it makes of them.
 *
 * @param field the incoming field, unless the source is {@link Origin#FILES}
 */
public record Documents(
        Origin origin,
        FileList files,
        String field,
        boolean removesField,
        List<PathField> fields,
        DocumentOptions options,
        FileFacts facts) {

    public enum Origin {
        FILES,
        TEXT_IN_FIELD,
        FILE_IN_FIELD,
        URL_IN_FIELD;

        public static Origin of(boolean inField, boolean isFile, boolean isUrl) {
            if (!inField) {
                return FILES;
            }
            return isFile ? FILE_IN_FIELD : isUrl ? URL_IN_FIELD : TEXT_IN_FIELD;
        }
    }

    Schema output(Schema input, Variables variables) {
        return input.select(kept(input))
                .plus(fields.stream().map(row -> row.toField(variables)).toList())
                .plus(options.addedFields(variables))
                .plus(facts.fields(variables));
    }

    /** Whether a document's rows depend on the documents before it. */
    boolean counts() {
        return options.limit() > 0 || options.addsRowNumber() || fields.stream().anyMatch(PathField::repeats);
    }

    Traits traits() {
        Traits order = origin == Origin.FILES || counts() ? Traits.IN_ORDER : Traits.ROW_BY_ROW;
        return order.reaching(
                switch (origin) {
                    case TEXT_IN_FIELD -> Traits.Reach.NONE;
                    case URL_IN_FIELD -> Traits.Reach.QUERIES;
                    default -> Traits.Reach.READS_FILES;
                });
    }

    /** The file that Get Fields looks at. */
    public Location sample(Environment environment) throws IOException {
        if (origin != Origin.FILES && files.isEmpty()) {
            throw new LadleException("Fields are found in a sample file. Name one in the list of files first.");
        }
        return files.someFiles(environment).getFirst();
    }

    public Operator open(StepContext context, List<Location> listed, String errorCode, DocumentParser parser) {
        return new DocumentReading(this, listed, context, errorCode, parser);
    }

    /** The positions of the incoming fields that are passed on. */
    int[] kept(Schema input) {
        int removed = removesField ? input.indexOf(field) : -1;
        return IntStream.range(0, origin == Origin.FILES ? 0 : input.size())
                .filter(index -> index != removed)
                .toArray();
    }
}
