package dev.ladle.steps.input;

import dev.ladle.engine.convert.FieldDefinition;
import dev.ladle.engine.settings.Form;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Proposer;
import dev.ladle.steps.documents.PathField;
import dev.ladle.steps.files.FileList;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Proposes a JSON input with a field for each member of the file's records. */
final class JsonProposer implements Proposer {
    @Override
    public List<String> extensions() {
        return List.of("json", "jsonl", "ndjson");
    }

    @Override
    public Proposal propose(String file, Environment environment, Map<String, String> answers) throws IOException {
        Form form = Form.of(JsonInput.class);
        JsonInput reading = form.initialWith(Map.of("files", FileList.of(file)), JsonInput.class);
        List<PathField> fields = reading.discoverPaths(environment).stream()
                .map(found -> new PathField(FieldDefinition.of(found.field()), found.path(), false))
                .toList();
        return new Proposal(
                form.with(reading, form.property("fields"), fields),
                List.of(),
                fields.isEmpty() ? "The file holds no values." : "");
    }
}
