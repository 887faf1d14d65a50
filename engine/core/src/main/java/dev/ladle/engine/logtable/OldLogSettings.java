package dev.ladle.engine.logtable;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.xml.Element;
import java.util.Map;

/** Kettle 3 had no block for each log table, but a few tags among the file's other settings. */
final class OldLogSettings {
    private static final Map<String, LogField> COUNTED_STEPS = Map.of(
            "read", LogField.LINES_READ,
            "write", LogField.LINES_WRITTEN,
            "update", LogField.LINES_UPDATED,
            "input", LogField.LINES_INPUT,
            "output", LogField.LINES_OUTPUT,
            "rejected", LogField.LINES_REJECTED);

    private OldLogSettings() {}

    /** What those tags say, in today's form. */
    static Element block(LogTableKind kind, Document document) {
        Element log = document.info().find("log").orElse(document.info());
        boolean job = document instanceof Job;
        String connection = log.text(job ? "logconnection" : "connection");
        String table = switch (kind) {
            case JOB -> log.text("logtable");
            case TRANSFORMATION -> log.text("table");
            case PERFORMANCE -> log.text("step_performance_table");
            case CHANNEL, STEP, METRICS, JOB_ENTRY -> "";
        };
        Element block = Element.of("table");
        if (table.isBlank()) {
            return block;
        }
        block = block.withText("connection", connection).withText("table", table);
        if (!kind.isMain()) {
            return block;
        }
        block = block.withText("size_limit_lines", log.text("size_limit_lines"))
                .plus(field(job ? LogField.ID_JOB : LogField.ID_BATCH, log.flag("use_batchid", false)))
                .plus(field(LogField.LOG_FIELD, log.flag("use_logfield", false)))
                .plus(field(LogField.CHANNEL_ID, false));
        for (Map.Entry<String, LogField> counted : COUNTED_STEPS.entrySet()) {
            String step = log.text(counted.getKey());
            boolean enabled = counted.getValue() != LogField.LINES_REJECTED || !step.isEmpty();
            block = block.plus(field(counted.getValue(), enabled).withText("subject", step));
        }
        return block;
    }

    private static Element field(LogField field, boolean enabled) {
        return Element.of("field").withText("id", field.name()).withText("enabled", enabled ? "Y" : "N");
    }
}
