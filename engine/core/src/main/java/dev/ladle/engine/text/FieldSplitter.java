package dev.ladle.engine.text;

import dev.ladle.engine.value.TextColumn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Splits records into fields that point into the records' own bytes. Escapes are removed in place, so a record can be
 * split only once. Safe to use from several threads.
 */
public final class FieldSplitter implements RecordSplitter {
    private final Syntax syntax;

    public FieldSplitter(Dialect dialect) {
        syntax = new Syntax(dialect);
    }

    @Override
    public TextColumn[] split(TextColumn records, int count) {
        return split(records, FieldColumns.byPosition(count));
    }

    /** As {@link #split(TextColumn, int)}, for fields that may be in any columns. */
    TextColumn[] split(TextColumn records, FieldColumns columns) {
        int size = records.size();
        int[][] starts = new int[columns.width()][];
        int[][] ends = new int[columns.width()][];
        // The columns that no field reads share their room.
        Arrays.fill(starts, new int[size]);
        Arrays.fill(ends, new int[size]);
        TextColumn[] fields = new TextColumn[columns.ofFields().size()];
        for (int field = 0; field < fields.length; field++) {
            fields[field] = new TextColumn(records.data(), new int[size], new int[size], null, size);
            if (columns.of(field) != FieldColumns.MISSING) {
                starts[columns.of(field)] = fields[field].starts();
                ends[columns.of(field)] = fields[field].ends();
            }
        }
        for (int row = 0; row < size; row++) {
            splitRecord(records.data(), records.starts()[row], records.ends()[row], starts, ends, row);
        }
        return fields;
    }

    /** All fields of one record, such as a header. This leaves the record as it is. */
    public List<String> fieldsOf(TextColumn records, int row) {
        byte[] data = Arrays.copyOfRange(records.data(), records.starts()[row], records.ends()[row]);
        TextColumn field = new TextColumn(data, new int[1], new int[1], null, 1);
        List<String> fields = new ArrayList<>();
        for (int at = 0; ; at += syntax.separator.length) {
            at = takeField(data, at, data.length, field.starts(), field.ends(), 0);
            fields.add(field.string(0));
            if (at == data.length) {
                return fields;
            }
        }
    }

    private void splitRecord(byte[] data, int start, int limit, int[][] starts, int[][] ends, int row) {
        long separator = syntax.separatorPattern;
        byte enclosure = (byte) syntax.enclosurePattern;
        int at = start;
        for (int field = 0; field < starts.length && at < limit; field++) {
            if (syntax.isSimple && data[at] != enclosure) {
                int end = ByteSearch.find(data, at, limit, separator);
                starts[field][row] = at;
                ends[field][row] = end;
                at = end + 1;
            } else {
                at = takeField(data, at, limit, starts[field], ends[field], row) + syntax.separator.length;
            }
        }
    }

    /** Returns the position of the separator after the field, or the limit. */
    private int takeField(byte[] data, int from, int limit, int[] starts, int[] ends, int row) {
        int at = syntax.startOfField(data, from, limit);
        int closing = syntax.isEnclosure(data, at, limit) ? syntax.closingEnclosure(data, at, limit) : Syntax.UNCLOSED;
        int plain = closing == Syntax.UNCLOSED ? at : closing + syntax.enclosure.length;
        int end = syntax.nextSeparator(data, plain, limit);
        // With text after its closing enclosure, as in "a" b, a field was not enclosed after all.
        boolean enclosed = closing != Syntax.UNCLOSED && Syntax.skipSpaces(data, plain, end) == end;
        // Unless it also ends in one, as in "a "b" c": then the inner ones were just not doubled.
        int last = end - syntax.enclosure.length;
        boolean wrapped = !enclosed && closing != Syntax.UNCLOSED && syntax.isEnclosure(data, last, end);
        starts[row] = enclosed || wrapped ? at + syntax.enclosure.length : at;
        ends[row] = syntax.unescape(data, starts[row], enclosed ? closing : wrapped ? last : end, enclosed);
        return end;
    }
}
