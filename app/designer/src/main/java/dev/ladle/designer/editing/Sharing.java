package dev.ladle.designer.editing;

import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.form.DialogFrame;
import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.look.Parts;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.ConnectionXml;
import dev.ladle.engine.database.Connections;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.edit.PutConnection;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.stage.Window;

/** Puts a document's connection in the shared file, or takes it out. Other files feel either, so both are confirmed. */
public record Sharing(Window owner, Editor editor, String name) {
    public void share() {
        Document document = editor.document();
        confirm(
                "Share",
                "Every transformation and job can then use it. It replaces a shared connection of the same name.",
                connections -> {
                    Element own = document.connection(name).orElseThrow();
                    connections.share(own);
                    return own;
                });
    }

    /** The shared connection is the one that runs have used, so the document takes its settings. */
    public void stop() {
        confirm(
                "Stop sharing",
                "This file keeps the connection. Files that have no copy of their own lose it.",
                connections -> {
                    Element shared = connections
                            .shared(name)
                            .orElseThrow(() -> new LadleException("The connection '" + name + "' is not shared."));
                    connections.stopSharing(name);
                    return shared;
                });
    }

    public void duplicate() {
        Document document = editor.document();
        String free = IntStream.iterate(2, number -> number + 1)
                .mapToObj(number -> name + " " + number)
                .filter(candidate -> document.connection(candidate).isEmpty())
                .findFirst()
                .orElseThrow();
        editor.apply(
                new PutConnection("", document.connection(name).orElseThrow().withText("name", free)));
    }

    /** The work gives the connection that the document is to hold afterwards. */
    private void confirm(String verb, String consequence, Function<Connections, Element> work) {
        Document document = editor.document();
        Variables variables = editor.inspection().getValue().variables();
        Activity activity = DialogFrame.newActivity();
        DialogFrame frame = EditingDialogs.frame(
                owner,
                activity,
                new FormDialog.Header("database", verb + " " + name + "?", ""),
                Parts.label(consequence, "message"));
        frame.accepting(verb)
                .showUntilClosed(() -> activity.start(
                        "Saving the shared file…", () -> work.apply(Connections.of(document, variables)), kept -> {
                            if (!document.connection(name)
                                    .map(ConnectionXml::read)
                                    .equals(Optional.of(ConnectionXml.read(kept)))) {
                                editor.apply(new PutConnection(name, kept));
                            }
                            frame.stage().close();
                        }));
    }
}
