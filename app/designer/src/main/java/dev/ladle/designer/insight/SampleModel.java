package dev.ladle.designer.insight;

import dev.ladle.designer.form.model.Activity;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.sample.Profile;
import dev.ladle.engine.sample.Sample;
import dev.ladle.engine.sample.Sampler;
import dev.ladle.engine.sample.Sampler.Leave;
import dev.ladle.engine.variable.Variables;
import dev.ladle.picture.Figures;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The sample of whichever step is being looked at. It is taken anew when that step or its document changes. */
public final class SampleModel {
    private final Sampler sampler;
    private final Activity activity;
    private final ObjectProperty<Optional<Taken>> taken = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Status> status = new SimpleObjectProperty<>(Status.NO_STEP);
    private Optional<Subject> subject = Optional.empty();

    public record Subject(Transformation transformation, String step, Variables variables) {
        boolean isSameAs(Subject other) {
            return step.equals(other.step)
                    && transformation.equals(other.transformation)
                    && variables.all().equals(other.variables.all());
        }
    }

    public record Taken(Sample sample, List<Profile> profiles, Conversions conversions) {}

    /** What the user can do next, by the text of its button. */
    enum Offer {
        NONE(""),
        CANCEL("Cancel"),
        RUN("Get Rows"),
        REFRESH("Refresh");

        final String title;

        Offer(String title) {
            this.title = title;
        }
    }

    record Status(String text, Offer offer, boolean failed) {
        static final Status NO_STEP = new Status("Select a step to see its rows.", Offer.NONE, false);
    }

    public SampleModel(Sampler sampler, Executor ui) {
        this.sampler = sampler;
        this.activity = new Activity(ui);
        activity.statusProperty().subscribe(now -> {
            if (now.state() == Activity.State.FAILED) {
                showNothing(new Status(now.text(), Offer.REFRESH, true));
            }
        });
    }

    public ObservableValue<Optional<Taken>> taken() {
        return taken;
    }

    ObservableValue<Status> status() {
        return status;
    }

    Optional<Subject> subject() {
        return subject;
    }

    /** Runs only what is harmless, and offers the rest. */
    public void follow(Subject next) {
        if (subject.filter(next::isSameAs).isEmpty()) {
            if (subject.filter(last -> last.step.equals(next.step)).isEmpty()) {
                taken.set(Optional.empty());
            }
            subject = Optional.of(next);
            take(Leave.UNASKED);
        }
    }

    /** Stops whatever runs. */
    public void followNothing() {
        subject = Optional.empty();
        showNothing(Status.NO_STEP);
    }

    /** At the user's word, which lets the sample run queries and scripts, and take its time. */
    public void ask() {
        take(Leave.ASKED);
    }

    void takeOffer() {
        switch (status.get().offer) {
            case CANCEL -> showNothing(new Status("Cancelled.", Offer.RUN, false));
            case RUN -> ask();
            case REFRESH -> {
                sampler.forget();
                ask();
            }
            case NONE -> {}
        }
    }

    private void showNothing(Status why) {
        activity.cancel();
        taken.set(Optional.empty());
        status.set(why);
    }

    private void take(Leave leave) {
        subject.ifPresent(wanted -> {
            status.set(new Status("Getting the rows of '" + wanted.step + "'…", Offer.CANCEL, false));
            activity.start("", () -> profiled(sampler, wanted, leave), result -> {
                taken.set(Optional.of(result));
                status.set(describe(result.sample, leave));
            });
        });
    }

    static Taken profiled(Sampler sampler, Subject wanted, Leave leave) throws InterruptedException {
        Sample sample = sampler.take(wanted.transformation, wanted.step, wanted.variables, leave);
        Conversions conversions = Conversions.of(wanted.variables);
        return new Taken(
                sample,
                IntStream.range(0, sample.rows().schema().size())
                        .mapToObj(column -> Profile.of(sample.rows(), column, conversions))
                        .toList(),
                conversions);
    }

    private static Status describe(Sample sample, Leave leave) {
        int size = sample.rows().size();
        String first = size == 0 ? "" : "The first " + Figures.rows(size) + ". ";
        String kept = sample.reused().isEmpty() ? "" : "Rows kept from '" + String.join("', '", sample.reused()) + "'.";
        return switch (sample.ending()) {
            case WHOLE -> new Status(Figures.rows(size) + " in all. " + kept, Offer.REFRESH, false);
            case FULL -> new Status(first + "The profiles are of these only. " + kept, Offer.REFRESH, false);
            case OUT_OF_TIME ->
                new Status(first + "Stopped after " + leave.time().toSeconds() + " seconds.", Offer.RUN, false);
            case NEEDS_CONSENT ->
                new Status(
                        first + "'" + sample.detail()
                                + "' asks a database or a service, or runs code, so it waits for you.",
                        Offer.RUN,
                        false);
            case FAILED -> new Status(first + sample.detail(), Offer.REFRESH, true);
        };
    }
}
