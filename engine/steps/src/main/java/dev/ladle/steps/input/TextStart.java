package dev.ladle.steps.input;

import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.text.DelimitedTable;
import dev.ladle.engine.text.ExpectedHeader;
import dev.ladle.engine.text.HeaderSearch;
import dev.ladle.engine.text.LineSelector;
import dev.ladle.engine.text.RecordReader;
import java.io.IOException;

/** A file of Text file input, read up to its first row. */
record TextStart(LineSelector lines, DelimitedTable table) {

    /** Reads past the header, which may show the file to be laid out otherwise than the settings say. */
    static TextStart of(RecordReader reader, TextFileInput settings, StepContext context) throws IOException {
        TextContent content = settings.content();
        LineSelector lines =
                new LineSelector(reader, content.layout(), LineFilter.combined(settings.filters(), context));
        DelimitedTable table = settings.table(context);
        if (lines.header().isPresent()) {
            context.counters().input().add(content.layout().header());
            if (content.type() == TextContent.FileType.DELIMITED && !content.wrapped()) {
                boolean copesWithTitles = settings.errors().ignored()
                        || content.paged()
                        || !settings.filters().isEmpty();
                ExpectedHeader expected = new ExpectedHeader(settings.columns(), copesWithTitles);
                table = new HeaderSearch(reader, table.dialect(), expected, context.log())
                        .from(lines.header().get());
            }
        }
        skipBlankLines(reader, settings);
        return new TextStart(lines, table);
    }

    static TextStart of(RecordReader reader, TablePart part, TextFileInput settings) throws IOException {
        part.confine(reader);
        skipBlankLines(reader, settings);
        boolean keepsEmptyLines = !settings.content().skipsEmptyLines();
        return new TextStart(
                new LineSelector(reader, new LineSelector.Layout(0, 0, 0, 0, 0, keepsEmptyLines), null), part.table());
    }

    /** Where lines are counted or filtered, one of spaces counts as it does in Kettle. */
    private static void skipBlankLines(RecordReader reader, TextFileInput settings) {
        TextContent content = settings.content();
        boolean countsLines = content.footer() || content.wrapped() || content.paged();
        if (content.skipsEmptyLines()
                && content.type() == TextContent.FileType.DELIMITED
                && settings.fields().size() > 1
                && !countsLines
                && settings.filters().isEmpty()) {
            reader.skipBlankLines();
        }
    }
}
