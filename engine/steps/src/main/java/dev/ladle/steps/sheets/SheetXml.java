package dev.ladle.steps.sheets;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.value.TextColumn;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The XML of some rows of an .xlsx sheet. Texts are inline, so that nothing has to be remembered. */
final class SheetXml {
    private static final byte[] ROW = bytes("<row r=\"");
    private static final byte[] TAG_END = bytes("\">");
    private static final byte[] ROW_END = bytes("</row>");
    private static final byte[] NUMBER_END = bytes("</v></c>");
    private static final byte[] TEXT = bytes("<is><t>");
    private static final byte[] SPACED_TEXT = bytes("<is><t xml:space=\"preserve\">");
    private static final byte[] TEXT_END = bytes("</t></is></c>");
    private static final byte[] EMPTY_END = bytes("/>");

    private byte[] out;
    private int size;

    /** The markup that the cells of one column have before their row's number, and after it by their kind. */
    record Markup(byte[] start, byte[] number, byte[] text, byte @Nullable [] blank) {
        static Markup of(int column, int style, boolean isBoolean) {
            StringBuilder letters = new StringBuilder();
            for (int rest = column + 1; rest > 0; rest = (rest - 1) / 26) {
                letters.insert(0, (char) ('A' + (rest - 1) % 26));
            }
            String styled = style == 0 ? "\"" : "\" s=\"" + style + "\"";
            return new Markup(
                    bytes("<c r=\"" + letters),
                    bytes(styled + (isBoolean ? " t=\"b\"" : "") + "><v>"),
                    bytes(styled + " t=\"inlineStr\">"),
                    style == 0 ? null : bytes(styled));
        }
    }

    SheetXml(List<CellColumn> columns, List<Markup> markup, int rows, long firstNumber) {
        out = new byte[rows * (32 + 56 * columns.size())];
        for (int row = 0; row < rows; row++) {
            addRow(columns, markup, row, bytes(Long.toString(firstNumber + row)));
        }
    }

    ZipWriter.Block deflated() {
        return new ZipWriter.Block(out, size);
    }

    private void addRow(List<CellColumn> columns, List<Markup> markup, int row, byte[] number) {
        add(ROW);
        add(number);
        add(TAG_END);
        for (int column = 0; column < columns.size(); column++) {
            addCell(columns.get(column), markup.get(column), row, number);
        }
        add(ROW_END);
    }

    private void addCell(CellColumn cells, Markup markup, int row, byte[] rowNumber) {
        double number = cells.numbers()[row];
        TextColumn texts = cells.texts();
        int start = size;
        add(markup.start);
        add(rowNumber);
        if (!Double.isNaN(number)) {
            add(markup.number);
            add(bytes(number == (double) (int) number ? Integer.toString((int) number) : Double.toString(number)));
            add(NUMBER_END);
        } else if (texts != null && !texts.isNull(row)) {
            add(markup.text);
            addText(texts, row);
        } else if (markup.blank != null) {
            add(markup.blank);
            add(EMPTY_END);
        } else {
            size = start;
        }
    }

    private void addText(TextColumn texts, int row) {
        byte[] data = texts.data();
        int from = texts.starts()[row];
        int to = texts.ends()[row];
        if (isPlain(data, from, to)) {
            add(TEXT);
            add(data, from, to - from);
        } else {
            add(SPACED_TEXT);
            add(bytes(CellText.asXml(texts.string(row))));
        }
        add(TEXT_END);
    }

    /** 0xEF starts the two characters beyond ASCII that XML forbids. */
    private static boolean isPlain(byte[] data, int from, int to) {
        for (int at = from; at < to; at++) {
            int next = data[at] & 0xFF;
            if (next < ' '
                    || next == '&'
                    || next == '<'
                    || next == '>'
                    || next == 0xEF
                    || (next == 'x' && at > from && data[at - 1] == '_')) {
                return false;
            }
        }
        return from == to || (data[from] != ' ' && data[to - 1] != ' ');
    }

    private void add(byte[] bytes) {
        add(bytes, 0, bytes.length);
    }

    private void add(byte[] bytes, int from, int length) {
        if (length > out.length - size) {
            out = Arrays.copyOf(out, Math.toIntExact(size + size / 2L + length));
        }
        System.arraycopy(bytes, from, out, size, length);
        size += length;
    }

    private static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }
}
