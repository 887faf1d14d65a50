package dev.ladle.designer.form.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.document.Job;
import dev.ladle.engine.entry.EntryType;
import dev.ladle.engine.variable.Variables;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EntryModelTest {
    @Test
    void pressingOkOnAnyEntryOfTheCorpusChangesNoByte() throws IOException {
        List<String> accepted = new ArrayList<>();
        Samples.forEachInCorpus(
                Job.class,
                ".kjb",
                job -> job.entries()
                        .forEach(entry -> EntryType.find(entry.type()).ifPresent(type -> {
                            EntryModel model =
                                    new EntryModel(job, entry, type, Variables.NONE, new Activity(Runnable::run));
                            assertThat(model.edit().applyTo(job).equals(job))
                                    .as(job.file() + " " + entry.name())
                                    .isTrue();
                            accepted.add(entry.name());
                        })));
        assertThat(accepted).isNotEmpty();
    }
}
