package dev.ladle.engine.text;

/** Finds where a record ends. It is the one part of reading that cannot be shared among cores, so it does little. */
final class RecordScanner {
    /** An enclosure is still open at the limit. */
    static final int UNCLOSED = Syntax.UNCLOSED;

    /** Enclosed text runs over lines and then stops in the middle of a field: a stray enclosure has joined records. */
    static final int STRAY_ENCLOSURE = -2;

    private final Syntax syntax;
    private int leastFields = 1;
    private int innerLineBreaks;

    RecordScanner(Syntax syntax) {
        this.syntax = syntax;
    }

    void continueLinesUntil(int fields) {
        leastFields = fields;
    }

    /** How many line breaks lie inside the record last scanned, or before the field at which the scan failed. */
    int innerLineBreaks() {
        return innerLineBreaks;
    }

    /** The line break that ends the record, or the limit if there is none yet, or one of the constants. */
    int endOfRecord(byte[] data, int start, int limit) {
        innerLineBreaks = 0;
        return syntax.isSimple && leastFields <= 1
                ? scanForEnclosures(data, start, limit)
                : scanFieldByField(data, start, limit);
    }

    /** As {@link #endOfRecord}, with no regard to enclosures. */
    int endOfLine(byte[] data, int start, int limit) {
        innerLineBreaks = 0;
        return ByteSearch.findLineBreak(data, start, limit);
    }

    private int scanForEnclosures(byte[] data, int start, int limit) {
        int at = start;
        while (at >= 0) {
            at = ByteSearch.findLineBreakOr(data, at, limit, syntax.enclosurePattern);
            if (at == limit || ByteSearch.isLineBreak(data[at])) {
                break;
            }
            boolean startsField = at == start || data[at - 1] == syntax.separator[0];
            at = startsField && syntax.isEnclosure(data, at, limit) ? skipEnclosed(data, at, limit) : at + 1;
        }
        return at;
    }

    private int scanFieldByField(byte[] data, int start, int limit) {
        int at = start;
        int lineEnd = -1;
        for (int field = 1; ; field++) {
            at = syntax.startOfField(data, at, limit);
            if (syntax.isEnclosure(data, at, limit) && (at = skipEnclosed(data, at, limit)) < 0) {
                return at;
            }
            if (lineEnd < at) {
                lineEnd = ByteSearch.findLineBreak(data, at, limit);
            }
            int end = syntax.nextSeparator(data, at, field < leastFields ? limit : lineEnd);
            if (end == lineEnd || end == limit) {
                return end;
            }
            innerLineBreaks += countLineBreaks(data, lineEnd, end);
            at = end + syntax.separator.length;
        }
    }

    private int skipEnclosed(byte[] data, int opening, int limit) {
        int closing = syntax.closingEnclosure(data, opening, limit);
        if (closing == UNCLOSED) {
            return UNCLOSED;
        }
        int after = closing + syntax.enclosure.length;
        int lineBreaks = countLineBreaks(data, opening, closing);
        if (lineBreaks > 0 && isFollowedByText(data, after, limit)) {
            return STRAY_ENCLOSURE;
        }
        innerLineBreaks += lineBreaks;
        return after;
    }

    private boolean isFollowedByText(byte[] data, int after, int limit) {
        int text = Syntax.skipSpaces(data, after, limit);
        int end = ByteSearch.findLineBreak(data, after, (int) Math.min(limit, (long) text + longestMarks()));
        // Too near the limit, a mark may be only partly there.
        boolean undecided = end == limit && limit - text < longestMarks();
        return !undecided && end > text && syntax.nextSeparator(data, after, end) > text;
    }

    private int longestMarks() {
        return Math.max(1, Math.max(syntax.separator.length, syntax.enclosure.length));
    }

    private static int countLineBreaks(byte[] data, int from, int to) {
        int count = 0;
        for (int at = from; (at = ByteSearch.findLineBreak(data, at, to)) < to; at++) {
            if (data[at] == '\r' || at == from || data[at - 1] != '\r') {
                count++;
            }
        }
        return count;
    }
}
