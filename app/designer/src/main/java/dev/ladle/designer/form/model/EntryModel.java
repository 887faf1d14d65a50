package dev.ladle.designer.form.model;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.edit.ChangeEntry;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.PutConnection;
import dev.ladle.engine.edit.SetAttempts;
import dev.ladle.engine.entry.Attempts;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.entry.EntryType;
import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.settings.References;
import dev.ladle.engine.variable.Variables;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** A job entry while its dialog is open. */
public final class EntryModel implements Draft {
    private final JobEntry entry;
    private final Variables variables;
    private final Activity activity;
    private final StringProperty name;
    private final FormModel<EntrySettings> form;
    private final FormModel<Attempts> attempts;
    private final DocumentOffers offers;
    private final List<Edit> connectionEdits = new ArrayList<>();
    private Document job;

    public EntryModel(Job job, JobEntry entry, EntryType type, Variables variables, Activity activity) {
        this.job = job;
        this.entry = entry;
        this.variables = variables;
        this.activity = activity;
        this.name = new SimpleStringProperty(entry.name());
        this.form = FormModel.read(type.settingsClass(), entry.element());
        this.attempts = new FormModel<>(Binding.read(Attempts.class, entry.element()));
        this.offers = new DocumentOffers(this);
    }

    @Override
    public StringProperty nameProperty() {
        return name;
    }

    @Override
    public FormModel<EntrySettings> form() {
        return form;
    }

    /** Retries and time-out, which every type has. */
    public FormModel<Attempts> attempts() {
        return attempts;
    }

    @Override
    public DocumentOffers offers() {
        return offers;
    }

    @Override
    public Activity activity() {
        return activity;
    }

    @Override
    public Variables variables() {
        return variables;
    }

    @Override
    public Document draft() {
        return new ChangeEntry(entry.name(), entry.name(), form.value(), form.repairs()).applyTo(job);
    }

    @Override
    public void put(PutConnection edit) {
        job = edit.applyTo(job);
        connectionEdits.add(edit);
        offers.forgetTables();
    }

    @Override
    public List<String> warnings() {
        Stream<String> missing = References.uses(form.value()).stream()
                .filter(use -> use.property().setting().required() && use.text().isEmpty())
                .map(use -> "'" + use.property().title() + "' is empty.");
        return Stream.concat(missing, Draft.warningsOf(form.value().check()).stream())
                .distinct()
                .toList();
    }

    @Override
    public Edit edit() {
        Edit change = new ChangeEntry(entry.name(), name.get(), form.accepted(), form.repairs());
        Edit own = Edit.all(change.label(), List.of(new SetAttempts(entry.name(), attempts.accepted()), change));
        // A refusal must come while the dialog is still open.
        own.applyTo(job);
        return Edit.all(
                own.label(),
                Stream.concat(connectionEdits.stream(), Stream.of(own)).toList());
    }
}
