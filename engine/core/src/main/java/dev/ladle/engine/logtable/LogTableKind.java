package dev.ladle.engine.logtable;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.logtable.LogTable.Column;
import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Kettle's log tables, and where a file keeps their settings. A field after a minus sign is off in a new file. */
public enum LogTableKind {
    TRANSFORMATION(
            "Transformation",
            "trans",
            "TRANS",
            "ID_BATCH CHANNEL_ID TRANSNAME STATUS LINES ERRORS STARTDATE ENDDATE LOGDATE DEPDATE REPLAYDATE LOG_FIELD"
                    + " -EXECUTING_SERVER -EXECUTING_USER -CLIENT"),
    PERFORMANCE(
            "Performance",
            "perf",
            "TRANS_PERFORMANCE",
            "ID_BATCH SEQ_NR LOGDATE TRANSNAME STEPNAME STEP_COPY LINES ERRORS INPUT_BUFFER_ROWS OUTPUT_BUFFER_ROWS"),
    CHANNEL(
            "Logging channels",
            "channel",
            "CHANNEL",
            "ID_BATCH CHANNEL_ID LOG_DATE LOGGING_OBJECT_TYPE OBJECT_NAME OBJECT_COPY REPOSITORY_DIRECTORY FILENAME"
                    + " OBJECT_ID OBJECT_REVISION PARENT_CHANNEL_ID ROOT_CHANNEL_ID"),
    STEP("Step", "step", "STEP", "ID_BATCH CHANNEL_ID LOG_DATE TRANSNAME STEPNAME STEP_COPY LINES ERRORS -LOG_FIELD"),
    METRICS(
            "Metrics",
            "metrics",
            "METRICS",
            "ID_BATCH CHANNEL_ID LOG_DATE METRICS_DATE METRICS_CODE METRICS_DESCRIPTION METRICS_SUBJECT METRICS_TYPE"
                    + " METRICS_VALUE"),
    JOB(
            "Job",
            "job",
            "JOB",
            "ID_JOB CHANNEL_ID JOBNAME STATUS LINES ERRORS STARTDATE ENDDATE LOGDATE DEPDATE REPLAYDATE LOG_FIELD"
                    + " -EXECUTING_SERVER -EXECUTING_USER -START_JOB_ENTRY -CLIENT"),
    JOB_ENTRY(
            "Job entry",
            "jobentry",
            "JOBENTRY",
            "ID_BATCH CHANNEL_ID LOG_DATE JOBNAME JOBENTRYNAME LINES ERRORS RESULT NR_RESULT_ROWS NR_RESULT_FILES"
                    + " -LOG_FIELD -COPY_NR");

    private static final String LINES =
            "LINES_READ LINES_WRITTEN LINES_UPDATED LINES_INPUT LINES_OUTPUT LINES_REJECTED";

    private final String title;
    private final String tag;
    private final String variablePrefix;
    private final String fields;

    LogTableKind(String title, String tag, String variable, String fields) {
        this.title = title;
        this.tag = tag + "-log-table";
        this.variablePrefix = "KETTLE_" + variable + "_LOG_";
        this.fields = fields.replace("LINES", LINES);
    }

    /** In the order that Spoon writes them. */
    public static List<LogTableKind> ofTransformations() {
        return List.of(TRANSFORMATION, PERFORMANCE, CHANNEL, STEP, METRICS);
    }

    public static List<LogTableKind> ofJobs() {
        return List.of(JOB, JOB_ENTRY, CHANNEL);
    }

    public static List<LogTableKind> of(Document document) {
        return document instanceof Job ? ofJobs() : ofTransformations();
    }

    @Override
    public String toString() {
        return title;
    }

    /** The variables that stand in for empty settings are this with DB, SCHEMA and TABLE added. */
    public String variablePrefix() {
        return variablePrefix;
    }

    /** Whether it has a row for each run, with its batch id and status. */
    public boolean isMain() {
        return this == TRANSFORMATION || this == JOB;
    }

    public boolean hasInterval() {
        return isMain() || this == PERFORMANCE;
    }

    /** With a column for every field, whichever of them the file lists. */
    public LogTable read(Document document) {
        Element block = block(document);
        return new LogTable(
                block.text("connection"),
                block.text("schema"),
                block.text("table"),
                block.text("size_limit_lines"),
                block.text("interval"),
                block.text("timeout_days"),
                defaults().stream().map(column -> overridden(column, block)).toList());
    }

    /** The document's root with these settings. It is the same if they are those that it had. */
    public Element write(Document document, LogTable table) {
        if (table.equals(read(document))) {
            return document.root();
        }
        return document.root().update(path(document), block -> Binding.write(block, table));
    }

    /** As Spoon writes it in a new file. */
    public Element blank() {
        Element block = Element.of(tag);
        for (String setting : List.of("connection", "schema", "table")) {
            block = block.withText(setting, "");
        }
        block = isMain() ? block.withText("size_limit_lines", "") : block;
        block = (hasInterval() ? block.withText("interval", "") : block).withText("timeout_days", "");
        for (Column column : defaults()) {
            Element field = Element.of("field")
                    .withText("id", column.id())
                    .withText("enabled", column.enabled() ? "Y" : "N")
                    .withText("name", column.name());
            block = block.plus(takesStep(column) ? field.withText("subject", "") : field);
        }
        return block;
    }

    public boolean takesStep(Column column) {
        return this == TRANSFORMATION && column.field().countsLines();
    }

    /** Cheap, since every run asks it and few have log tables. */
    boolean namesTable(Document document, Variables variables) {
        return !block(document).text("table").isBlank()
                || variables.get(variablePrefix + "TABLE").isPresent();
    }

    private String path(Document document) {
        return document instanceof Job ? tag : "info/log/" + tag;
    }

    private Element block(Document document) {
        Optional<Element> block = document.root().find(path(document));
        return block.isPresent() ? block.get() : OldLogSettings.block(this, document);
    }

    private List<Column> defaults() {
        return Arrays.stream(fields.split(" ", -1))
                .map(field -> {
                    String id = field.replace("-", "");
                    String name = this == JOB_ENTRY
                            ? id.replace("JOBNAME", "TRANSNAME").replace("JOBENTRYNAME", "STEPNAME")
                            : id;
                    return new Column(id, id.equals(field), name, "");
                })
                .toList();
    }

    private static Column overridden(Column column, Element block) {
        return block.all("field").stream()
                .filter(field -> field.text("id").equals(column.id()))
                .findFirst()
                .map(field -> new Column(
                        column.id(),
                        field.flag("enabled", false),
                        field.text("name").isBlank() ? column.name() : field.text("name"),
                        field.text("subject")))
                .orElse(column);
    }
}
