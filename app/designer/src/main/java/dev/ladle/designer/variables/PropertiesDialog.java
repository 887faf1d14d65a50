package dev.ladle.designer.variables;

import dev.ladle.designer.form.DialogFrame;
import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.form.model.FormModel;
import dev.ladle.designer.form.model.Offers;
import dev.ladle.engine.Homes;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Setting;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import javafx.scene.layout.StackPane;
import javafx.stage.Window;

/** Edits kettle.properties. */
public final class PropertiesDialog {
    private PropertiesDialog() {}

    record Variable(
            @Setting(tag = "name", label = "Name") String name,
            @Setting(tag = "value", label = "Value") String value) {}

    record Content(
            @Setting(tag = "variable", label = "Variables") List<Variable> variables) {}

    public static void show(Window owner, Runnable onSaved) {
        Activity activity = DialogFrame.newActivity();
        StackPane body = new StackPane();
        body.setPrefSize(760, 440);
        AtomicReference<Runnable> save = new AtomicReference<>(() -> {});
        DialogFrame frame = new DialogFrame(owner, "Kettle properties", activity)
                .header(new FormDialog.Header(
                        "edit",
                        "kettle.properties",
                        "Variables that every run starts with. The file keeps its comments and its order."))
                .body(body)
                .accepting("Save");
        frame.showUntilClosed(() -> save.get().run());
        activity.start(
                "Reading…", () -> PropertiesText.read(Homes.kettleProperties()).values(), before -> {
                    FormModel<Content> form = new FormModel<>(new Content(before.entrySet().stream()
                            .map(entry -> new Variable(entry.getKey(), entry.getValue()))
                            .toList()));
                    body.getChildren().add(FormDialog.view(form, Offers.GENERAL, activity));
                    save.set(() -> {
                        Map<String, String> after = byName(form.accepted().variables());
                        activity.start("Saving…", () -> save(before, after), _ -> {
                            frame.stage().close();
                            onSaved.run();
                        });
                    });
                });
    }

    private static Map<String, String> byName(List<Variable> variables) {
        Map<String, String> values = new LinkedHashMap<>();
        for (Variable variable : variables) {
            if (variable.name().isEmpty() && variable.value().isEmpty()) {
                continue;
            }
            if (values.put(variable.name(), variable.value()) != null) {
                throw new LadleException("The variable '" + variable.name() + "' is there twice.");
            }
        }
        return values;
    }

    private static Path save(Map<String, String> before, Map<String, String> after) throws IOException {
        Path file = Homes.kettleProperties();
        if (!after.equals(before)) {
            PropertiesText.read(file).changed(before, after).write(file);
        }
        return file;
    }
}
