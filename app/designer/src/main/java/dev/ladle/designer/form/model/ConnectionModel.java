package dev.ladle.designer.form.model;

import dev.ladle.engine.database.ConnectionXml;
import dev.ladle.engine.database.Connections;
import dev.ladle.engine.database.DatabaseConnection;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.edit.PutConnection;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A database connection while its dialog is open. */
public final class ConnectionModel {
    private final Document document;
    private final Variables variables;
    private final Activity activity;
    private final Optional<Element> original;
    private final FormModel<DatabaseConnection> form;
    private boolean shared;

    private ConnectionModel(
            Document document, Variables variables, Activity activity, Optional<Element> original, boolean shared) {
        this.document = document;
        this.variables = variables;
        this.activity = activity;
        this.original = original;
        this.shared = shared;
        this.form = new FormModel<>(
                original.map(ConnectionXml::read).orElseGet(() -> ConnectionXml.initial(freeName(document))));
    }

    public static ConnectionModel ofNew(Document document, Variables variables, Activity activity) {
        return new ConnectionModel(document, variables, activity, Optional.empty(), false);
    }

    /** Reads the shared file, whose connection beats the document's own, so it must not run on the UI thread. */
    public static ConnectionModel load(Document document, String name, Variables variables, Activity activity) {
        Connections connections = Connections.of(document, variables);
        connections.require(name);
        Optional<Element> shared = connections.shared(name);
        return new ConnectionModel(
                document, variables, activity, shared.or(() -> document.connection(name)), shared.isPresent());
    }

    public FormModel<DatabaseConnection> form() {
        return form;
    }

    public Activity activity() {
        return activity;
    }

    public boolean isShared() {
        return shared;
    }

    public void test() {
        DatabaseConnection connection = form.accepted();
        activity.start("Connecting…", () -> connection.test(variables), activity::report);
    }

    /** Puts the connection in the shared file at once, for all transformations to use. */
    public void share() {
        writeShared(edit().connection(), place -> {
            shared = true;
            activity.report("Shared in " + place + ".");
        });
    }

    /** Hands over the edit, unless nothing changed, and calls back once a shared connection is saved too. */
    public void accept(Consumer<? super PutConnection> onChange, Runnable then) {
        PutConnection edit = edit();
        Runnable finish = () -> {
            onChange.accept(edit);
            then.run();
        };
        if (original.equals(Optional.of(edit.connection()))) {
            then.run();
        } else if (shared) {
            writeShared(edit.connection(), _ -> finish.run());
        } else {
            finish.run();
        }
    }

    private PutConnection edit() {
        DatabaseConnection connection = form.accepted();
        PutConnection edit = new PutConnection(
                original.map(element -> element.text("name")).orElse(""),
                original.map(element -> ConnectionXml.write(element, connection))
                        .orElseGet(() -> ConnectionXml.create(connection)));
        // A refusal must come while the dialog is still open.
        edit.applyTo(document);
        return edit;
    }

    private void writeShared(Element connection, Consumer<String> then) {
        activity.start(
                "Saving the shared connection…",
                () -> {
                    Connections connections = Connections.of(document, variables);
                    connections.share(connection);
                    return connections.sharedPlace(connection.text("name"));
                },
                then);
    }

    private static String freeName(Document document) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> number == 1 ? "Database" : "Database " + number)
                .filter(name -> document.connection(name).isEmpty())
                .findFirst()
                .orElseThrow();
    }
}
