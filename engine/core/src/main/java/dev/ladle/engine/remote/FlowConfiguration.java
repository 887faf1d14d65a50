package dev.ladle.engine.remote;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.xml.Element;
import java.util.List;

/** The body of {@code registerTrans} or {@code registerJob}: a whole flow, and how to run it. */
public record FlowConfiguration(Document document, ExecutionConfiguration execution) {
    public Element toXml() {
        FlowKind kind = FlowKind.of(document);
        return Element.of(tag(kind), List.of(document.root(), execution.toXml(kind)));
    }

    public static FlowConfiguration read(Element xml, FlowKind kind) {
        Element flow = xml.find(kind.code())
                .filter(_ -> xml.isNamed(tag(kind)))
                .orElseThrow(() -> new LadleException("Expected a <" + tag(kind) + "> that holds a <" + kind.code()
                        + ">, but got a <" + xml.name() + ">."));
        String execution = ExecutionConfiguration.tag(kind);
        return new FlowConfiguration(
                KettleFiles.parse(flow.source()),
                ExecutionConfiguration.read(xml.find(execution).orElseGet(() -> Element.of(execution))));
    }

    private static String tag(FlowKind kind) {
        return kind.code() + "_configuration";
    }
}
