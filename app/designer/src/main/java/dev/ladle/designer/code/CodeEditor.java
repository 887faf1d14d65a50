package dev.ladle.designer.code;

import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.TraversalDirection;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.LineNumberFactory;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/** An editor for SQL, scripts and formulas, with line numbers, colours and completion. */
public final class CodeEditor extends BorderPane {
    private final Language language;
    private final CodeArea area;

    public CodeEditor(Language language, String code, Completer completer, Consumer<String> onChange) {
        this.language = language;
        area = new CodeArea(code);
        area.setParagraphGraphicFactory(LineNumberFactory.get(area));
        colour();
        area.moveTo(0);
        area.showParagraphAtTop(0);
        area.plainTextChanges().subscribe(_ -> {
            colour();
            onChange.accept(area.getText());
        });
        CompletionList.on(area, completer);
        area.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        getStyleClass().add("code");
        setCenter(new VirtualizedScrollPane<>(area));
    }

    public CodeArea area() {
        return area;
    }

    /** Also takes off any other style. */
    public void colour() {
        StyleSpansBuilder<Collection<String>> styles = new StyleSpansBuilder<>();
        int done = 0;
        for (Language.Span span : language.spans(area.getText())) {
            styles.add(List.of(), span.start() - done).add(List.of(span.style()), span.end() - span.start());
            done = span.end();
        }
        area.setStyleSpans(0, styles.add(List.of(), area.getLength() - done).create());
    }

    private void press(KeyEvent event) {
        if (event.isConsumed()) {
            return;
        }
        if (event.getCode() == KeyCode.TAB && event.isControlDown()) {
            area.requestFocusTraversal(event.isShiftDown() ? TraversalDirection.PREVIOUS : TraversalDirection.NEXT);
            event.consume();
        } else if (event.getCode() == KeyCode.ENTER && !event.isShortcutDown()) {
            String line = area.getText(area.getCurrentParagraph()).substring(0, area.getCaretColumn());
            area.replaceSelection(
                    "\n" + line.substring(0, line.length() - line.stripLeading().length()));
            area.requestFollowCaret();
            event.consume();
        }
    }
}
