package dev.ladle.engine.value;

import org.jspecify.annotations.Nullable;

/**
 * Kettle's lazy conversion: a field's text as it was read, parsed only by a step that looks at it. Steps never meet one
 * through {@link Batch#column}; they carry it along with {@link Batch#stored}.
 */
public record LazyColumn(TextColumn raw, Converter parser) implements Column {

    /** A parser that knows where the text lies in the block it was read into, and so can say where a bad value is. */
    public interface Attached extends Converter {
        Converter detached();
    }

    /** The parser for a copy of the text, which does not keep the block alive. */
    public Converter detachedParser() {
        return parser instanceof Attached attached ? attached.detached() : parser;
    }

    @Override
    public int size() {
        return raw.size();
    }

    @Override
    public boolean isNull(int row) {
        return raw.isNull(row);
    }

    @Override
    public LazyColumn take(int[] rows, int count) {
        return new LazyColumn(raw.take(rows, count), parser);
    }

    @Override
    public long bytes() {
        return raw.bytes();
    }

    @Override
    public LazyColumn compact() {
        return new LazyColumn(raw.compact(), detachedParser());
    }

    @Nullable
    Object valueAt(ValueType type, int row) {
        RowErrors errors = new RowErrors();
        Column parsed = parser.convert(raw.take(new int[] {row}, 1), errors);
        errors.throwFirst();
        return parsed.value(type, 0);
    }
}
