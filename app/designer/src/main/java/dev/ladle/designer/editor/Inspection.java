package dev.ladle.designer.editor;

import dev.ladle.designer.run.RunRequest;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.check.Checks;
import dev.ladle.engine.check.Discoveries;
import dev.ladle.engine.check.Remedy;
import dev.ladle.engine.cluster.Place;
import dev.ladle.engine.cluster.Placement;
import dev.ladle.engine.cluster.SharedSchemas;
import dev.ladle.engine.database.Connections;
import dev.ladle.engine.database.DatabaseConnection;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.variable.RunVariables;
import dev.ladle.engine.variable.Variables;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * What is known about a document beyond its own text. Finding it out reads the disk.
 *
 * @param findings by the id of the node
 * @param notices about the whole document, a sentence each
 * @param remedies what would mend a step's finding
 * @param placement by step; empty unless a step is marked as clustered or the last run was clustered
 */
public record Inspection(
        Variables variables,
        Map<String, List<Finding>> findings,
        List<String> notices,
        BiFunction<String, Finding, Optional<Remedy>> remedies,
        Map<String, Place> placement) {
    static final Inspection NONE = new Inspection(Variables.NONE, Map.of(), List.of());

    public Inspection(Variables variables, Map<String, List<Finding>> findings, List<String> notices) {
        this(variables, findings, notices, (_, _) -> Optional.empty(), Map.of());
    }

    static Inspection of(Document document, Discoveries discoveries) {
        return of(document, discoveries, RunRequest.DEFAULT);
    }

    /** With the variables and parameters that the user has set. */
    public static Inspection of(Document document, Discoveries discoveries, RunRequest request) {
        return switch (document) {
            case Transformation transformation -> ofTransformation(transformation, discoveries, request);
            case Job job -> JobInspection.of(job, request);
        };
    }

    static Inspection failed(Throwable failure) {
        return new Inspection(Variables.NONE, Map.of(), List.of("Not checked: " + LadleException.describe(failure)));
    }

    private static Inspection ofTransformation(
            Transformation transformation, Discoveries discoveries, RunRequest request) {
        Variables variables = RunVariables.of(transformation, request.inherited(), request.parameters());
        Checks checks = Checks.of(SharedSchemas.withUsed(transformation, variables), variables)
                .knowing(discoveries)
                .withSharedConnections(Connections.of(transformation, variables).all().stream()
                        .map(DatabaseConnection::name)
                        .toList())
                .trustingCallers();
        Map<String, List<Finding>> findings = new HashMap<>();
        transformation.steps().forEach(step -> findings.put(step.name(), checks.findings(step.name())));
        List<String> notices = new ArrayList<>();
        List<String> missing = transformation.steps().stream()
                .filter(transformation::runs)
                .map(StepNode::type)
                .filter(type -> StepTypes.installed().find(type).isEmpty())
                .distinct()
                .toList();
        if (!missing.isEmpty()) {
            notices.add("This file has missing plugins and will not run: " + String.join(", ", missing)
                    + ". Their steps are saved as they are.");
        }
        for (Finding finding : checks.general()) {
            notices.add(
                    (finding.severity() == Finding.Severity.UNSUPPORTED ? "Not supported: " : "") + finding.message());
        }
        boolean clustered =
                request.cluster().isPresent() || transformation.steps().stream().anyMatch(StepNode::isClustered);
        return new Inspection(
                variables,
                findings,
                notices,
                checks::remedy,
                clustered ? Placement.of(transformation, variables).places() : Map.of());
    }
}
