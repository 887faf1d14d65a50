package dev.ladle.designer.form;

import dev.ladle.designer.form.model.Draft;
import dev.ladle.designer.form.model.ExplorerModel;
import dev.ladle.designer.form.model.Slot;
import dev.ladle.designer.look.Parts;
import dev.ladle.engine.step.Discovering;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.stage.Window;

/** The buttons beside the settings that name a connection or a table, or hold a query. */
record DatabaseButtons(Draft draft, Window owner) {
    List<Node> of(Slot slot) {
        return switch (slot.property().kind()) {
            case CONNECTION -> forConnection(slot);
            case TABLE ->
                List.of(exploring(
                        slot.name() + "-browse",
                        "Browse…",
                        table -> draft.offers().choose(slot, table.asSettings())));
            // A step that finds its fields by its SQL has a query there.
            case SQL ->
                draft.form().value() instanceof Discovering
                        ? List.of(Parts.styled(
                                exploring(
                                        "get-sql",
                                        "Get SQL select statement…",
                                        table -> draft.form().set(slot, table.select())),
                                "get-fields"))
                        : List.of();
            default -> List.of();
        };
    }

    private List<Node> forConnection(Slot slot) {
        Button edit = Editors.button(
                "edit-connection",
                "Edit…",
                () -> openConnection(draft.variables().expand(draft.form().text(slot)), slot));
        draft.form().onChange(() -> edit.setDisable(draft.form().text(slot).isEmpty()));
        return List.of(edit, Editors.button("new-connection", "New…", () -> openConnection("", slot)));
    }

    private void openConnection(String name, Slot slot) {
        ConnectionDialog.show(owner, draft.draft(), name, draft.variables(), edit -> {
            draft.put(edit);
            String newName = edit.connection().text("name");
            if (!newName.equals(name)) {
                draft.form().set(slot, newName);
            }
        });
    }

    private Button exploring(String id, String text, Consumer<ExplorerModel.Details> onPick) {
        return Editors.button(
                id,
                text,
                () -> draft.activity()
                        .attempt(() -> ExplorerDialog.pick(
                                owner, draft.offers().link(), draft.offers().table(), onPick)));
    }
}
