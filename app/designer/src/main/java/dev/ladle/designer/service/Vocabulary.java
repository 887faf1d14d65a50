package dev.ladle.designer.service;

import dev.ladle.dataservice.QueryEngine;
import dev.ladle.designer.code.Completion;
import dev.ladle.engine.LadleException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The words that the SQL editor completes, the most wanted first. */
record Vocabulary(List<Word> words) {
    static final Vocabulary NONE = new Vocabulary(List.of());
    private static final Pattern PLAIN_NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*");

    /** @param isName of a table or column, which may need quotes */
    record Word(String text, String remark, boolean isName) {}

    static Vocabulary of(QueryEngine engine) {
        return new Vocabulary(Stream.of(
                        engine.tables().stream().map(table -> new Word(table, "service", true)),
                        QueryEngine.keywords().stream().map(keyword -> new Word(keyword, "keyword", false)),
                        QueryEngine.functions().stream().map(function -> new Word(function + "(", "function", false)))
                .flatMap(part -> part)
                .toList());
    }

    /** It may ask databases. */
    static Vocabulary withColumns(QueryEngine engine) {
        Stream<Word> columns = engine.tables().stream().flatMap(table -> columns(engine, table));
        return new Vocabulary(
                Stream.concat(columns, of(engine).words.stream()).distinct().toList());
    }

    static String quoted(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    /** For the word that ends at the caret. There are none inside a text literal. */
    List<Completion> completions(String sql, int caret) {
        boolean inQuotes = isOpen(sql, caret, '"');
        if (!inQuotes && isOpen(sql, caret, '\'')) {
            return List.of();
        }
        int start = inQuotes ? sql.lastIndexOf('"', caret - 1) : Completion.wordStart(sql, caret);
        int end = inQuotes && sql.startsWith("\"", caret) ? caret + 1 : caret;
        String typed = sql.substring(inQuotes ? start + 1 : start, caret);
        boolean onlyNames = inQuotes || sql.startsWith(".", start - 1);
        return words.stream()
                .filter(word -> word.isName || !onlyNames)
                .filter(word -> word.text.regionMatches(true, 0, typed, 0, typed.length()))
                .map(word -> new Completion(
                        word.text,
                        word.remark,
                        start,
                        end,
                        inQuotes || needsQuotes(word) ? quoted(word.text) : word.text))
                .toList();
    }

    private static boolean needsQuotes(Word word) {
        return word.isName
                && (!PLAIN_NAME.matcher(word.text).matches()
                        || QueryEngine.keywords().stream().anyMatch(word.text::equalsIgnoreCase));
    }

    private static boolean isOpen(String sql, int caret, char quote) {
        return sql.chars().limit(caret).filter(character -> character == quote).count() % 2 == 1;
    }

    /** One broken service must not take the columns of the others with it. */
    private static Stream<Word> columns(QueryEngine engine, String table) {
        try {
            return engine.columns(table).fields().stream()
                    .map(field -> new Word(field.name(), field.type().label(), true));
        } catch (LadleException _) {
            return Stream.empty();
        }
    }
}
