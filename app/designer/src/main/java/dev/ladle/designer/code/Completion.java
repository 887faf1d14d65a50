package dev.ladle.designer.code;

/**
 * An offer to put {@code text} in the place of the characters from {@code start} to {@code end}.
 *
 * @param remark shown beside the label, such as a type or a value
 */
public record Completion(String label, String remark, int start, int end, String text) {
    /** Where the word that ends at the caret begins. */
    public static int wordStart(String text, int caret) {
        int start = caret;
        while (start > 0 && Character.isUnicodeIdentifierPart(text.charAt(start - 1))) {
            start--;
        }
        return start;
    }
}
