package dev.ladle.designer.form;

import dev.ladle.designer.look.Parts;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.scene.layout.StackPane;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.LineNumberFactory;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/** An editor for SQL, with line numbers and colours. */
public final class SqlEditor {
    private static final List<String> STYLES = List.of("comment", "literal", "variable", "keyword");
    private static final Pattern TOKEN = Pattern.compile(
            "(?<comment>--[^\\n]*+|/\\*.*?(?:\\*/|\\z))"
                    + "|(?<literal>'[^']*+'?|\\b\\d++(?:\\.\\d++)?\\b)"
                    + "|(?<variable>\\$\\{[^}\\n]{0,200}+}|\\?)"
                    + "|(?<keyword>\\b(?:select|distinct|from|where|and|or|not|in|is|null|like|between|exists|as|join"
                    + "|inner|left|right|full|outer|cross|on|using|group|order|by|having|asc|desc|limit|offset|union|all"
                    + "|with|case|when|then|else|end|cast|over|partition|insert|into|values|update|set|delete|create"
                    + "|alter|drop|truncate|table|view|index|primary|key|if|true|false|regex|contains|intersect|except)\\b)",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private SqlEditor() {}

    static Editor of(String sql, Consumer<String> onChange) {
        CodeArea area = area(sql, onChange);
        return Editor.filling(Parts.styled(new StackPane(new VirtualizedScrollPane<>(area)), "code"), area, List.of());
    }

    public static CodeArea area(String sql, Consumer<String> onChange) {
        CodeArea area = new CodeArea(sql);
        area.setParagraphGraphicFactory(LineNumberFactory.get(area));
        colour(area);
        area.moveTo(0);
        area.showParagraphAtTop(0);
        area.plainTextChanges().subscribe(_ -> {
            colour(area);
            onChange.accept(area.getText());
        });
        return area;
    }

    /** Also takes off any other style. */
    public static void colour(CodeArea area) {
        area.setStyleSpans(0, colours(area.getText()));
    }

    private static StyleSpans<Collection<String>> colours(String sql) {
        StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
        Matcher token = TOKEN.matcher(sql);
        int done = 0;
        while (token.find()) {
            spans.add(List.of(), token.start() - done);
            spans.add(STYLES.stream().filter(style -> token.start(style) >= 0).toList(), token.end() - token.start());
            done = token.end();
        }
        return spans.add(List.of(), sql.length() - done).create();
    }
}
