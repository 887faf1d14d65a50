package dev.ladle.engine.remote;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.call.ResultFile;
import dev.ladle.engine.call.ResultRows;
import dev.ladle.engine.xml.Element;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * Carte's {@code <result>}.
 *
 * @param entryNumber of the last entry that a job ran
 * @param logText a job's plain log
 */
public record RemoteResult(Result result, boolean stopped, int entryNumber, String logText, Duration elapsed) {
    static final String TAG = "result";

    private static final String FILE = "result-file";
    private static final String ROWS = "result-rows";

    public static RemoteResult of(Result result) {
        return new RemoteResult(result, false, 0, "", Duration.ZERO);
    }

    public RemoteResult withLog(String text) {
        return new RemoteResult(result, stopped, entryNumber, text, elapsed);
    }

    public RemoteResult withoutRows() {
        return new RemoteResult(result.withRows(ResultRows.NONE), stopped, entryNumber, logText, elapsed);
    }

    public RemoteResult withoutFiles() {
        return new RemoteResult(result.withFiles(List.of()), stopped, entryNumber, logText, elapsed);
    }

    public Element toXml() {
        Result.Lines lines = result.lines();
        return new Tags()
                .number("lines_input", lines.input())
                .number("lines_output", lines.output())
                .number("lines_read", lines.read())
                .number("lines_written", lines.written())
                .number("lines_updated", lines.updated())
                .number("lines_rejected", lines.rejected())
                .number("lines_deleted", lines.deleted())
                .number("nr_errors", result.errors())
                .number("nr_files_retrieved", lines.filesRetrieved())
                .number("entry_nr", entryNumber)
                .flag("result", result.success())
                .number("exit_status", result.exitStatus())
                .flag("is_stopped", stopped)
                .text("log_channel_id", "")
                .text("log_text", logText)
                .number("elapsedTimeMillis", elapsed.toMillis())
                .text("executionId", "")
                .add(Element.of(
                        FILE, result.files().stream().map(RemoteResult::fileXml).toList()))
                .add(Element.of(ROWS, RowsXml.write(result.rows())))
                .in(TAG);
    }

    public static RemoteResult read(Element xml) {
        Result result = new Result(
                xml.flag("result", false),
                Tags.numberIn(xml, "nr_errors"),
                xml.find(ROWS).map(RowsXml::read).map(ResultRows::of).orElse(ResultRows.NONE),
                xml.all(FILE + "/" + FILE).stream().map(RemoteResult::file).toList(),
                new Result.Lines(
                        Tags.numberIn(xml, "lines_input"),
                        Tags.numberIn(xml, "lines_output"),
                        Tags.numberIn(xml, "lines_read"),
                        Tags.numberIn(xml, "lines_written"),
                        Tags.numberIn(xml, "lines_updated"),
                        Tags.numberIn(xml, "lines_rejected"),
                        Tags.numberIn(xml, "lines_deleted"),
                        Tags.numberIn(xml, "nr_files_retrieved")),
                xml.number("exit_status", 0));
        return new RemoteResult(
                result,
                xml.flag("is_stopped", false),
                xml.number("entry_nr", 0),
                xml.text("log_text"),
                Duration.ofMillis(Tags.numberIn(xml, "elapsedTimeMillis")));
    }

    private static Element fileXml(ResultFile file) {
        return new Tags()
                .text("type", file.type().code())
                .text("file", file.url())
                .text("parentorigin", file.flow())
                .text("origin", file.origin())
                .text("comment", "")
                .date("timestamp", Optional.of(file.time()))
                .in(FILE);
    }

    private static ResultFile file(Element xml) {
        return new ResultFile(
                xml.text("file"),
                Tags.choiceIn(xml, "type", ResultFile.Type.values()),
                xml.text("parentorigin"),
                xml.text("origin"),
                Tags.dateIn(xml, "timestamp").orElse(Instant.EPOCH));
    }
}
