package dev.ladle.engine.function;

import dev.ladle.engine.value.TextColumn;

/** SQL's LIKE, on UTF-8 bytes. It takes at most the text's length times the pattern's. */
final class LikePattern {
    static final int NO_ESCAPE = Integer.MAX_VALUE;

    private LikePattern() {}

    static boolean matches(TextColumn text, TextColumn pattern, int row, int escape) {
        byte[] data = text.data();
        byte[] signs = pattern.data();
        int at = text.starts()[row];
        int end = text.ends()[row];
        int sign = pattern.starts()[row];
        int lastSign = pattern.ends()[row];
        // After a mismatch, the last % takes one more character.
        int retrySign = -1;
        int retryAt = at;
        while (at < end || sign < lastSign) {
            int escaped = sign + 1 < lastSign && signs[sign] == escape ? 1 : 0;
            boolean more = at < end && sign < lastSign;
            if (sign < lastSign && escaped == 0 && signs[sign] == '%') {
                retrySign = ++sign;
                retryAt = at;
                if (sign == lastSign) {
                    return true;
                }
            } else if (more && escaped == 0 && signs[sign] == '_') {
                at = nextCharacter(data, at, end);
                sign++;
            } else if (more && signs[sign + escaped] == data[at]) {
                at++;
                sign += 1 + escaped;
            } else if (retrySign >= 0 && retryAt < end) {
                retryAt = nextCharacter(data, retryAt, end);
                at = retryAt;
                sign = retrySign;
            } else {
                return false;
            }
        }
        return true;
    }

    static int nextCharacter(byte[] utf8, int at, int end) {
        int next = at + 1;
        while (next < end && (utf8[next] & 0xC0) == 0x80) {
            next++;
        }
        return next;
    }
}
