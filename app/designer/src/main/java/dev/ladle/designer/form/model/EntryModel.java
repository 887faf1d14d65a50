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
import java.util.List;
import java.util.stream.Stream;

/** A job entry while its dialog is open. */
public final class EntryModel extends Draft {
    private final JobEntry entry;
    private final FormModel<EntrySettings> form;
    private final FormModel<Attempts> attempts;
    private final DocumentOffers offers;
    private Document job;

    public EntryModel(Job job, JobEntry entry, EntryType type, Variables variables, Activity activity) {
        super(entry.name(), variables, activity);
        this.job = job;
        this.entry = entry;
        this.form = FormModel.read(type.settingsClass(), entry.element());
        this.attempts = new FormModel<>(Binding.read(Attempts.class, entry.element()));
        this.offers = new DocumentOffers(this);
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
    public Document draft() {
        return new ChangeEntry(entry.name(), entry.name(), form.value(), form.repairs()).applyTo(job);
    }

    @Override
    void changeDocument(PutConnection edit) {
        job = edit.applyTo(job);
    }

    @Override
    public List<String> warnings() {
        Stream<String> missing = References.uses(form.value()).stream()
                .filter(use -> use.property().setting().required() && use.text().isEmpty())
                .map(use -> "'" + use.property().title() + "' is empty.");
        return Stream.concat(missing, warningsOf(form.value().check()).stream())
                .distinct()
                .toList();
    }

    @Override
    public Edit edit() {
        Edit change = new ChangeEntry(entry.name(), nameProperty().get(), form.accepted(), form.repairs());
        Edit own = Edit.all(change.label(), List.of(new SetAttempts(entry.name(), attempts.accepted()), change));
        // A refusal must come while the dialog is still open.
        own.applyTo(job);
        return afterConnections(own.label(), List.of(own));
    }
}
