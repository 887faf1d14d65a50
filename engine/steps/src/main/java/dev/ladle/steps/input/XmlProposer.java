package dev.ladle.steps.input;

import dev.ladle.engine.convert.FieldDefinition;
import dev.ladle.engine.settings.Form;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Proposer;
import dev.ladle.steps.files.FileList;
import dev.ladle.steps.xml.XmlSample;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Proposes a Get data from XML with a row for each of the file's records. */
final class XmlProposer implements Proposer {
    @Override
    public List<String> extensions() {
        return List.of("xml", "rss", "atom");
    }

    @Override
    public Proposal propose(String file, Environment environment, Map<String, String> answers) throws IOException {
        XmlSample sample = new XmlSample(environment.locate(environment.expand(file)));
        Interview interview = new Interview(answers);
        String loop = interview.ask("Loop path", sample.loops(), sample.likeliestLoop());
        XmlSample.Table table = sample.table(loop);
        table.omission().ifPresent(interview::remark);
        List<XmlInput.XmlField> fields = new ArrayList<>();
        for (XmlSample.Column column : table.columns()) {
            FieldDefinition definition = FieldDefinition.of(interview.field(column.name(), column.guesser()));
            fields.add(new XmlInput.XmlField(
                    definition, column.path(), XmlInput.NodeKind.NODE, XmlInput.Outcome.TEXT, false));
        }
        XmlInput settings = Form.of(XmlInput.class)
                .initialWith(
                        Map.of("files", FileList.of(file), "loopPath", loop, "fields", List.copyOf(fields)),
                        XmlInput.class);
        return interview.proposal(
                settings, fields.isEmpty() ? "These nodes hold no values of their own. Choose another loop path." : "");
    }
}
