package dev.ladle.steps.input;

import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.text.Compression;
import dev.ladle.engine.text.Dialect;
import dev.ladle.engine.text.Encodings;
import dev.ladle.engine.text.LineSelector.Layout;
import dev.ladle.engine.text.RecordReader;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import java.io.IOException;
import java.nio.charset.Charset;

/** The settings of {@link TextFileInput} that say how its files are laid out. */
public record TextContent(
        @Setting(tag = "file/type", label = "File type") FileType type,

        @Setting(
                tag = "separator",
                label = "Separator",
                help = "One or more characters. $[09] is a tab.",
                kind = Kind.VARIABLE_TEXT,
                initial = ";",
                suggestions = {",", ";", "|", "$[09]"},
                appliesIf = "type=DELIMITED")
        String separator,

        @Setting(
                tag = "enclosure",
                label = "Enclosure",
                kind = Kind.VARIABLE_TEXT,
                initial = "\"",
                appliesIf = "type=DELIMITED")
        String enclosure,

        @Setting(
                tag = "escapechar",
                label = "Escape",
                help = "Makes the separator, enclosure or escape after it plain text.",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "type=DELIMITED")
        String escape,

        @Setting(tag = "length", label = "Positions count", appliesIf = "type=FIXED")
        Unit unit,

        @Setting(tag = "encoding", label = "Encoding", help = "UTF-8 if empty.", kind = Kind.ENCODING)
        String encoding,

        @Setting(
                tag = "file/compression",
                formerly = "file/zipped",
                label = "Compression",
                help = "Of a zip archive, the first file is read.")
        Compression compression,

        @Setting(tag = "noempty", label = "Skip empty lines", absent = "Y", section = "Lines")
        boolean skipsEmptyLines,

        @Setting(tag = "header", label = "Header", initial = "Y")
        boolean header,

        @Setting(tag = "nr_headerlines", label = "Header lines", absent = "1", appliesIf = "header")
        int headerLines,

        @Setting(tag = "footer", label = "Footer") boolean footer,

        @Setting(tag = "nr_footerlines", label = "Footer lines", absent = "1", appliesIf = "footer")
        int footerLines,

        @Setting(tag = "line_wrapped", label = "Wrapped lines", help = "Each row goes on over further lines.")
        boolean wrapped,

        @Setting(tag = "nr_wraps", label = "Further lines in a row", absent = "1", appliesIf = "wrapped")
        int wraps,

        @Setting(tag = "layout_paged", label = "Paged layout", help = "The header and footer come on each page.")
        boolean paged,

        @Setting(tag = "nr_lines_per_page", label = "Rows on a page", initial = "80", absent = "1", appliesIf = "paged")
        int rowsPerPage,

        @Setting(
                tag = "nr_lines_doc_header",
                label = "Lines before the first page",
                initial = "0",
                absent = "1",
                appliesIf = "paged")
        int preamble) {

    public enum FileType implements AnnotatedChoice {
        @Option(code = "CSV", label = "Delimited")
        DELIMITED,
        @Option(code = "Fixed", label = "Fixed width")
        FIXED
    }

    public enum Unit implements AnnotatedChoice {
        @Option(code = "Characters", label = "Characters")
        CHARACTERS,
        @Option(code = "Bytes", label = "Bytes")
        BYTES
    }

    Charset charset(Environment environment) {
        return Encodings.named(environment.expand(encoding));
    }

    Dialect dialect(Environment environment) {
        return type == FileType.FIXED
                ? new Dialect("", "")
                : new Dialect(environment.expand(separator), environment.expand(enclosure), environment.expand(escape));
    }

    Layout layout() {
        return new Layout(
                paged ? preamble : 0,
                header ? Math.max(1, headerLines) : 0,
                footer ? Math.max(0, footerLines) : 0,
                wrapped ? Math.max(0, wraps) : 0,
                paged ? Math.max(1, rowsPerPage) : 0,
                !skipsEmptyLines);
    }

    RecordReader open(Location file, Environment environment, int batchSize) throws IOException {
        RecordReader reader =
                RecordReader.open(file, compression, charset(environment), dialect(environment), batchSize);
        reader.tolerateStrayEnclosures();
        return reader;
    }
}
