package dev.ladle.steps.input;

import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Proposer;
import dev.ladle.engine.value.Schema;
import dev.ladle.steps.files.FileList;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Proposes to read all columns of a Parquet file, as the types that it declares. */
final class ParquetProposer implements Proposer {
    @Override
    public List<String> extensions() {
        return List.of("parquet");
    }

    @Override
    public Proposal propose(String file, Environment environment, Map<String, String> answers) throws IOException {
        Schema columns = new ParquetInput(FileList.of(file), false, false, List.of()).discover(environment);
        List<ParquetInput.ReadColumn> fields = columns.fields().stream()
                .map(field -> new ParquetInput.ReadColumn(field.name(), field.name(), field.type(), ""))
                .toList();
        return new Proposal(new ParquetInput(FileList.of(file), false, false, fields), List.of());
    }
}
