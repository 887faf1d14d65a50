package dev.ladle.steps.xml;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes an XPath match names as the document writes them, so that it needs no namespaces declared. */
final class WrittenNames {
    private static final String NAME = "[\\p{L}_][\\p{L}\\p{M}\\p{N}_.-]*+";
    private static final Pattern TOKEN = Pattern.compile(
            "'[^']*+'|\"[^\"]*+\"|\\$%1$s|[\\d.]++|(?<name>%1$s(?::(?:%1$s|\\*))?+)(?<call>\\s*+(?:\\(|::))?|\\S"
                    .formatted(NAME));

    private WrittenNames() {}

    static String in(String path) {
        StringBuilder rewritten = new StringBuilder();
        Matcher token = TOKEN.matcher(path);
        // After an operand, XPath reads a name or a star as an operator.
        boolean afterOperand = false;
        while (token.find()) {
            String text = token.group();
            boolean isName = token.group("name") != null;
            if (token.group("call") != null) {
                afterOperand = false;
            } else if (isName || text.equals("*")) {
                text = isName && !afterOperand ? test(text) : text;
                afterOperand = !afterOperand;
            } else {
                afterOperand = Character.isDigit(text.charAt(0)) || "'\"$.)]".indexOf(text.charAt(0)) >= 0;
            }
            token.appendReplacement(rewritten, Matcher.quoteReplacement(text));
        }
        return token.appendTail(rewritten).toString();
    }

    private static String test(String name) {
        return name.endsWith("*")
                ? "*[starts-with(name(),'" + name.substring(0, name.length() - 1) + "')]"
                : "*[name()='" + name + "']";
    }
}
