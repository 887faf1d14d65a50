package dev.ladle.dataservice.parse;

import dev.ladle.engine.LadleException;

/** A query that cannot run, and the stretch of its text that is at fault. */
public final class SqlError extends LadleException {
    private static final long serialVersionUID = 1;

    private final String reason;
    private final int offset;
    private final int length;
    private final int line;
    private final int column;

    private SqlError(String reason, int offset, int length, int line, int column) {
        super("Line " + line + ", column " + column + ": " + reason);
        this.reason = reason;
        this.offset = offset;
        this.length = length;
        this.line = line;
        this.column = column;
    }

    public static SqlError at(String sql, int start, int end, String reason) {
        String before = sql.substring(0, start);
        int line = 1 + (int) before.chars().filter(c -> c == '\n').count();
        return new SqlError(reason, start, end - start, line, start - before.lastIndexOf('\n'));
    }

    /** The message without the place. */
    public String reason() {
        return reason;
    }

    /** Counted from 1. */
    public int line() {
        return line;
    }

    /** Counted from 1. */
    public int column() {
        return column;
    }

    /** The index in the query's text. */
    public int offset() {
        return offset;
    }

    public int length() {
        return length;
    }
}
