package dev.ladle.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.export.RowsCsv;
import dev.ladle.engine.export.RowsJson;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;
import java.io.IOException;
import java.io.PrintStream;

/** The forms in which commands print rows. */
enum RowsFormat {
    TABLE,
    CSV,
    JSON;

    void print(Schema schema, Iterable<Batch> batches, Variables variables, PrintStream out) throws IOException {
        switch (this) {
            case TABLE -> new TextTable(schema, Conversions.of(variables)).print(batches, out);
            case CSV -> RowsCsv.write(out, schema, batches, Conversions.of(variables));
            case JSON -> {
                try (JsonGenerator json = RowsJson.generator(out)) {
                    RowsJson.write(json, schema, batches);
                }
                out.println();
            }
        }
    }
}
