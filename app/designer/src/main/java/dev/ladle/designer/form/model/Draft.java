package dev.ladle.designer.form.model;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.PutConnection;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.variable.Variables;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** A step or a job entry while its dialog is open. Nothing reaches the document before {@link #edit()} is applied. */
public abstract class Draft {
    private final StringProperty name;
    private final Variables variables;
    private final Activity activity;
    private final List<Edit> connectionEdits = new ArrayList<>();

    Draft(String name, Variables variables, Activity activity) {
        this.name = new SimpleStringProperty(name);
        this.variables = variables;
        this.activity = activity;
    }

    public final StringProperty nameProperty() {
        return name;
    }

    public final Activity activity() {
        return activity;
    }

    public final Variables variables() {
        return variables;
    }

    public abstract FormModel<?> form();

    public abstract DocumentOffers offers();

    /** The document with the settings as they stand, and the old name. */
    public abstract Document draft();

    /** What is unsupported or wrong in the settings as they stand. */
    public abstract List<String> warnings();

    /** All that OK does, as one edit. Throws if the entries cannot be accepted. */
    public abstract Edit edit();

    /** Takes a connection that was made or changed from this dialog. */
    public final void put(PutConnection edit) {
        changeDocument(edit);
        connectionEdits.add(edit);
        offers().forgetTables();
    }

    /** Changes the document that {@link #draft()} starts from. */
    abstract void changeDocument(PutConnection edit);

    /** The connections that were put, and then the dialog's own edits. */
    final Edit afterConnections(String label, List<Edit> own) {
        return Edit.all(
                label, Stream.concat(connectionEdits.stream(), own.stream()).toList());
    }

    /** How a dialog words the findings that need the user's attention. */
    static List<String> warningsOf(List<Finding> findings) {
        return findings.stream()
                .filter(finding -> finding.severity() != Finding.Severity.DIFFERENCE)
                .map(finding -> (finding.severity() == Finding.Severity.UNSUPPORTED ? "Not supported: " : "")
                        + finding.message())
                .toList();
    }
}
