package dev.ladle.designer.service;

import dev.ladle.dataservice.parse.SqlError;
import dev.ladle.designer.code.CodeEditor;
import dev.ladle.designer.code.Completer;
import dev.ladle.designer.code.Completion;
import dev.ladle.designer.code.Language;
import dev.ladle.designer.look.Parts;
import java.util.List;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.util.Duration;
import org.fxmisc.richtext.CodeArea;

/** The SQL of a test, with a mark on its mistake. */
final class QueryEditor extends BorderPane {
    private static final Duration PAUSE_BEFORE_CHECKING = Duration.millis(400);

    private final CodeEditor code;
    private final CodeArea area;
    private final Label reason = Parts.label("", "mistake");

    QueryEditor(TrialModel model) {
        PauseTransition pause = new PauseTransition(PAUSE_BEFORE_CHECKING);
        pause.setOnFinished(_ -> model.check());
        code = new CodeEditor(Language.SQL, model.sql.get(), new ServiceWords(model), sql -> {
            model.sql.set(sql);
            pause.playFromStart();
        });
        area = code.area();
        area.setId("sql");
        area.setAccessibleText("SQL");
        area.moveTo(area.getLength());
        setCenter(code);
        model.mistake().subscribe(this::mark);
    }

    private record ServiceWords(TrialModel model) implements Completer {
        @Override
        public List<Completion> completions(String sql, int caret) {
            return model.vocabulary().completions(sql, caret);
        }

        @Override
        public void learn(Runnable then) {
            model.learnNames(then);
        }
    }

    void focus() {
        area.requestFocus();
    }

    private void mark(Optional<SqlError> mistake) {
        code.colour();
        reason.setText(mistake.map(SqlError::getMessage).orElse(""));
        code.setBottom(mistake.isPresent() ? reason : null);
        mistake.ifPresent(error -> {
            // What is missing at the end is marked on the last character.
            int end = Math.min(error.offset() + Math.max(1, error.length()), area.getLength());
            area.setStyle(Math.max(0, Math.min(error.offset(), end - 1)), end, List.of("wrong"));
        });
    }
}
