package dev.ladle.designer.editing;

import static dev.ladle.designer.editing.EditingDialogs.addColumn;

import dev.ladle.canvas.gesture.Board;
import dev.ladle.canvas.model.Item;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.form.DialogFrame;
import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.form.model.Streams;
import dev.ladle.engine.check.Fields;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.scene.control.TableView;
import javafx.stage.Window;

/** The fields that come into a step or go out of it, each with the step where its name first appears. */
public final class FieldsDialog {
    private static final String INCOMPLETE = "A file or a database may add more. Fetch asks them.";

    record Line(Field field, String origin) {}

    private final Streams streams;
    private final boolean output;
    private final TableView<Line> table = EditingDialogs.table("fields", "Fields", "No fields are known.");
    private final Activity activity = DialogFrame.newActivity();
    private final DialogFrame frame;

    private FieldsDialog(Window owner, Streams streams, boolean output) {
        this.streams = streams;
        this.output = output;
        addColumn(table, "Field", 190, line -> line.field().name());
        addColumn(table, "Type", 90, line -> line.field().type().label());
        addColumn(table, "Length", 70, line -> size(line.field().length()));
        addColumn(table, "Precision", 80, line -> size(line.field().precision()));
        addColumn(table, "Step origin", 170, Line::origin);
        addColumn(table, "Format", 130, line -> line.field().format().mask());
        addColumn(table, "Decimal", 72, line -> line.field().format().decimal());
        addColumn(table, "Group", 62, line -> line.field().format().grouping());
        addColumn(table, "Trim", 60, line -> line.field().format().trim().label());
        table.setPrefSize(940, 380);
        String title = (output ? "Output" : "Input") + " fields of " + streams.stepName();
        frame = EditingDialogs.frame(
                owner,
                activity,
                new FormDialog.Header("results", title, "Double-click a field to select the step that it comes from."),
                table);
    }

    public static void show(Window owner, Editor editor, String step, boolean output) {
        Streams streams = new Streams(
                editor.transformation().orElseThrow(),
                editor.inspection().getValue().variables(),
                editor.discoveries(),
                step);
        new FieldsDialog(owner, streams, output).open(editor.board());
    }

    private void open(Board board) {
        EditingDialogs.onOpen(table, table.getSelectionModel(), line -> {
            frame.stage().close();
            board.focus(new Item.OfNode(line.origin()));
        });
        if (!fill()) {
            frame.action(
                    "fetch",
                    "Fetch",
                    () -> activity.start(
                            "Finding the fields…",
                            () -> output ? streams.discoverOutput() : streams.discoverArriving(Kind.FIELD),
                            _ -> fill()));
        }
        frame.showToRead();
    }

    /** Says whether the list is complete. */
    private boolean fill() {
        Fields fields = streams.fields();
        String step = streams.stepName();
        Schema schema = output ? fields.output(step) : fields.input(step);
        table.getItems()
                .setAll(schema.fields().stream()
                        .map(field -> new Line(field, origin(fields, field.name())))
                        .toList());
        boolean known = output ? fields.isOutputKnown(step) : fields.isInputKnown(step);
        frame.warn(known ? List.of() : List.of(INCOMPLETE));
        return known;
    }

    private String origin(Fields fields, String field) {
        Set<String> visited = new HashSet<>();
        String step = streams.stepName();
        while (visited.add(step)) {
            String receiver = step;
            step = streams.transformation().previousSteps(receiver).stream()
                    .filter(source -> fields.rowsOnHop(source, receiver).indexOf(field) >= 0)
                    .findFirst()
                    .orElse(receiver);
        }
        return step;
    }

    private static String size(int size) {
        return size < 0 ? "" : Integer.toString(size);
    }
}
