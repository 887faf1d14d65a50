package dev.ladle.engine.check;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.entry.EntryType;
import dev.ladle.engine.file.Schemes;
import dev.ladle.engine.plugin.Need;
import dev.ladle.engine.plugin.Plugins;
import dev.ladle.engine.settings.References;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.variable.Variables;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What the steps or entries of a document need that neither Ladle nor a plugin here gives. */
public final class PluginNeeds {
    private static final Set<Kind> FILES = Set.of(Kind.INPUT_FILE, Kind.OUTPUT_FILE, Kind.FOLDER);

    private final Set<Need> unmet = new LinkedHashSet<>();
    private final Variables variables;

    private PluginNeeds(Variables variables) {
        this.variables = variables;
    }

    /** The types and the schemes of addresses, of the parts that would run. */
    public static List<Need> unmet(Document document, Variables variables) {
        PluginNeeds needs = new PluginNeeds(variables);
        switch (document) {
            case Transformation flow -> {
                for (StepNode step : flow.steps().stream().filter(flow::runs).toList()) {
                    needs.add(Need.step(step.type()), StepTypes.installed().read(step));
                }
            }
            case Job job -> {
                for (JobEntry entry : new JobChecks(job).reachable()) {
                    needs.add(
                            Need.entry(entry.type()),
                            EntryType.find(entry.type()).map(type -> type.read(entry)));
                }
            }
        }
        return List.copyOf(needs.unmet);
    }

    /** How to get the plugins that a document lacks, to end a message with. */
    public static String advice(Document document, Variables variables) {
        return Plugins.installed().advice(unmet(document, variables));
    }

    /** Looks up every type that a document names, so that no later look-up waits for a plugin to be built or read. */
    public static <D extends Document> D prepared(D document) {
        switch (document) {
            case Transformation flow ->
                flow.steps().forEach(step -> {
                    var _ = StepTypes.installed().find(step.type());
                });
            case Job job ->
                job.entries().forEach(entry -> {
                    var _ = EntryType.find(entry.type());
                });
        }
        return document;
    }

    private void add(Need type, Optional<?> settings) {
        if (settings.isEmpty()) {
            unmet.add(type);
            return;
        }
        for (References.Use use : References.uses(settings.get())) {
            if (FILES.contains(use.kind())) {
                Schemes.unknownIn(variables.expand(use.text()))
                        .map(Need::scheme)
                        .ifPresent(unmet::add);
            }
        }
    }
}
