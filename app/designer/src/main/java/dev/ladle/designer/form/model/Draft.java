package dev.ladle.designer.form.model;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.PutConnection;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.variable.Variables;
import java.util.List;
import javafx.beans.property.StringProperty;

/** A step or a job entry while its dialog is open. Nothing reaches the document before {@link #edit()} is applied. */
public interface Draft {
    StringProperty nameProperty();

    FormModel<?> form();

    DocumentOffers offers();

    Activity activity();

    Variables variables();

    /** The document with the settings as they stand, and the old name. */
    Document draft();

    /** Takes a connection that was made or changed from this dialog. */
    void put(PutConnection edit);

    /** What is unsupported or wrong in the settings as they stand. */
    List<String> warnings();

    /** All that OK does, as one edit. Throws if the entries cannot be accepted. */
    Edit edit();

    /** How a dialog words the findings that need the user's attention. */
    static List<String> warningsOf(List<Finding> findings) {
        return findings.stream()
                .filter(finding -> finding.severity() != Finding.Severity.DIFFERENCE)
                .map(finding -> (finding.severity() == Finding.Severity.UNSUPPORTED ? "Not supported: " : "")
                        + finding.message())
                .toList();
    }
}
