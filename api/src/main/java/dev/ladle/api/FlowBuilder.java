package dev.ladle.api;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.Spelling;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.EntryId;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobHop;
import dev.ladle.engine.document.Parameter;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.AddEntry;
import dev.ladle.engine.edit.AddHop;
import dev.ladle.engine.edit.AddJobHop;
import dev.ladle.engine.edit.AddStep;
import dev.ladle.engine.edit.HopRole;
import dev.ladle.engine.edit.SetHopCondition;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.entry.EntryType;
import dev.ladle.engine.plugin.Need;
import dev.ladle.engine.plugin.Plugins;
import dev.ladle.engine.settings.Form;
import dev.ladle.engine.settings.StepType;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Puts a transformation or a job together. Types and settings have the names that they have in Kettle's files. */
public final class FlowBuilder {
    private static final int SPACING = 160;

    private final List<String> names = new ArrayList<>();
    private Document document;

    private FlowBuilder(Document document) {
        this.document = document;
    }

    static FlowBuilder transformation(String name) {
        return new FlowBuilder(Transformation.empty(name));
    }

    static FlowBuilder job(String name) {
        Job empty = Job.empty(name);
        Element bare = empty.root().without("entries/entry", _ -> true);
        return new FlowBuilder(empty.withRoot(bare)).add("START", "SPECIAL");
    }

    /** Declares a parameter. */
    public FlowBuilder parameter(String name, String defaultValue) {
        List<Element> all = new ArrayList<>(document.info().all(Parameter.PATH));
        all.add(Element.of("parameter", List.of(Element.of("name", name), Element.of("default_value", defaultValue))));
        document = document.withRoot(
                document.root().update(document.infoPath(), info -> info.withAll(Parameter.PATH, all)));
        return this;
    }

    public FlowBuilder add(String name, String type) {
        return add(name, type, Map.of());
    }

    /**
     * Adds a step or an entry, with no hop.
     *
     * @param settings by tag: a text, number or Boolean, a Map for a group of tags, and a List for repeated ones
     */
    public FlowBuilder add(String name, String type, Map<String, ?> settings) {
        if (names.stream().anyMatch(name::equalsIgnoreCase)) {
            throw new LadleException("The name '" + name + "' is taken.");
        }
        int x = SPACING * (names.size() + 1);
        document = switch (document) {
            case Transformation flow -> {
                StepType found = StepTypes.installed()
                        .find(type)
                        .orElseThrow(() -> unknown(
                                Need.step(type),
                                StepTypes.installed().all().stream().map(StepType::id)));
                yield AddStep.with((StepSettings) read(name, found.form(), settings), name, x, SPACING)
                        .applyTo(flow);
            }
            case Job job -> {
                EntryType found = EntryType.find(type)
                        .orElseThrow(() -> unknown(
                                Need.entry(type),
                                EntryType.installed().stream()
                                        .map(entry -> entry.declaration().id())));
                yield new AddEntry((EntrySettings) read(name, found.form(), settings), name, x, SPACING).applyTo(job);
            }
        };
        names.add(name);
        return this;
    }

    public FlowBuilder then(String name, String type) {
        return then(name, type, Map.of());
    }

    /** As {@link #add(String, String, Map)}, with a hop from the one that was added last. */
    public FlowBuilder then(String name, String type, Map<String, ?> settings) {
        if (names.isEmpty()) {
            throw new LadleException("No step comes before '" + name + "'; begin with add.");
        }
        String previous = names.getLast();
        return add(name, type, settings).hop(previous, name);
    }

    /** In a job it is followed on success. */
    public FlowBuilder hop(String from, String to) {
        document = switch (document) {
            case Transformation flow -> new AddHop(from, to).applyTo(flow);
            case Job job -> new AddJobHop(new EntryId(from), new EntryId(to)).applyTo(job);
        };
        return this;
    }

    /** A hop for the rows that a step rejects, or that a job follows when an entry fails. */
    public FlowBuilder failureHop(String from, String to) {
        var _ = hop(from, to);
        document = switch (document) {
            case Transformation flow -> new AddHop(from, to, HopRole.ERROR).applyTo(flow);
            case Job job ->
                new SetHopCondition(new EntryId(from), new EntryId(to), JobHop.Follows.FAILURE).applyTo(job);
        };
        return this;
    }

    public Flow build() {
        return Flow.of(document);
    }

    private static Object read(String name, Form form, Map<String, ?> settings) {
        try {
            return TaggedSettings.of(form, settings);
        } catch (LadleException e) {
            throw new LadleException("'" + name + "': " + e.getMessage(), e);
        }
    }

    private static LadleException unknown(Need type, Stream<String> known) {
        return new LadleException("There is no type '" + type.name() + "'." + Spelling.hint(type.name(), known.toList())
                + Plugins.installed().advice(List.of(type)));
    }
}
