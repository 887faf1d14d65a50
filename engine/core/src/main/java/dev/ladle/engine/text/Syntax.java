package dev.ladle.engine.text;

import static dev.ladle.engine.text.ByteSearch.startsWith;
import static java.nio.charset.StandardCharsets.UTF_8;

/** A dialect's rules for where a field ends, on UTF-8 bytes. Cutting records and splitting fields both follow them. */
final class Syntax {
    static final int UNCLOSED = -1;

    final byte[] separator;
    final byte[] enclosure;
    final byte[] escape;
    final long separatorPattern;
    final long enclosurePattern;
    final long escapePattern;

    /** The separator is one byte, nothing escapes it and a field starts right after it, so that a search is exact. */
    final boolean isSimple;

    private final boolean skipsSpaces;

    Syntax(Dialect dialect) {
        separator = dialect.separator().getBytes(UTF_8);
        enclosure = dialect.enclosure().getBytes(UTF_8);
        escape = dialect.escape().getBytes(UTF_8);
        separatorPattern = ByteSearch.patternOf(separator);
        enclosurePattern = ByteSearch.patternOf(enclosure);
        escapePattern = ByteSearch.patternOf(escape);
        skipsSpaces = dialect.skipsSpaces();
        isSimple = separator.length == 1 && escape.length == 0 && !skipsSpaces;
    }

    /** Where the field starts that comes at this position. */
    int startOfField(byte[] data, int at, int limit) {
        return skipsSpaces ? skipSpaces(data, at, limit) : at;
    }

    boolean isEnclosure(byte[] data, int at, int limit) {
        return startsWith(data, at, limit, enclosure);
    }

    /** Where the enclosure that closes the one at {@code opening} starts, or {@link #UNCLOSED}. */
    int closingEnclosure(byte[] data, int opening, int limit) {
        int at = opening + enclosure.length;
        while ((at = ByteSearch.findEither(data, at, limit, enclosurePattern, escapePattern)) < limit) {
            int escaped = escapedLength(data, at, limit);
            if (escaped > 0) {
                at += escape.length + escaped;
            } else if (!isEnclosure(data, at, limit)) {
                at++;
            } else if (isEnclosure(data, at + enclosure.length, limit)) {
                at += 2 * enclosure.length;
            } else {
                return at;
            }
        }
        return UNCLOSED;
    }

    /** The next separator that is not escaped, or the limit. */
    int nextSeparator(byte[] data, int from, int limit) {
        int at = from;
        while ((at = ByteSearch.findEither(data, at, limit, separatorPattern, escapePattern)) < limit) {
            int escaped = escapedLength(data, at, limit);
            if (escaped == 0 && startsWith(data, at, limit, separator)) {
                return at;
            }
            at += escaped == 0 ? 1 : escape.length + escaped;
        }
        return limit;
    }

    /** Removes escapes, and in enclosed text the doubling of enclosures, in place. Returns the new end. */
    int unescape(byte[] data, int from, int to, boolean enclosed) {
        long doubled = enclosed ? enclosurePattern : escapePattern;
        int read = ByteSearch.findEither(data, from, to, doubled, escapePattern);
        int written = read;
        while (read < to) {
            int kept = escapedLength(data, read, to);
            if (kept > 0) {
                read += escape.length;
            } else if (enclosed && isEnclosure(data, read, to)) {
                read += enclosure.length;
                kept = enclosure.length;
            } else {
                kept = 1;
            }
            int next = ByteSearch.findEither(data, read + kept, to, doubled, escapePattern);
            System.arraycopy(data, read, data, written, next - read);
            written += next - read;
            read = next;
        }
        return written;
    }

    /** Skips the spaces that may pad an enclosed field. */
    static int skipSpaces(byte[] data, int from, int limit) {
        int at = from;
        while (at < limit && data[at] == ' ') {
            at++;
        }
        return at;
    }

    /** The length of the mark that an escape at this position makes plain, or 0. */
    private int escapedLength(byte[] data, int at, int limit) {
        if (!startsWith(data, at, limit, escape)) {
            return 0;
        }
        int next = at + escape.length;
        if (startsWith(data, next, limit, escape)) {
            return escape.length;
        }
        if (isEnclosure(data, next, limit)) {
            return enclosure.length;
        }
        return startsWith(data, next, limit, separator) ? separator.length : 0;
    }
}
