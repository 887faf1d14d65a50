package dev.ladle.designer.run;

import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Entry;
import dev.ladle.designer.editor.Editor;
import dev.ladle.engine.document.ErrorHandling;
import dev.ladle.engine.run.Port;
import javafx.stage.Window;

/** What the menus do with running steps. */
public final class RunActions {
    private RunActions() {}

    public static void debug(Window owner, Editor editor, String step) {
        DebugDialog.show(owner, editor, step);
    }

    public static Entry sniffMenu(Editor editor, String step) {
        boolean hasErrorHop = editor.transformation()
                .flatMap(flow -> flow.errorHandling(step))
                .filter(ErrorHandling::enabled)
                .isPresent();
        boolean running = !editor.runner().isIdle();
        return Entry.group(
                "Sniff Test During Execution",
                sniff("Sniff Test Input Rows", editor, step, Port.INPUT).when(running),
                sniff("Sniff Test Output Rows", editor, step, Port.OUTPUT).when(running),
                sniff("Sniff Test Error Handling", editor, step, Port.ERRORS).when(running && hasErrorHop));
    }

    private static Action sniff(String title, Editor editor, String step, Port port) {
        return Action.of(title, () -> {
            editor.resultsShown().set(true);
            editor.runner().sniff(step, port);
        });
    }
}
