package dev.ladle.cli;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Flows;
import dev.ladle.engine.check.CalledFlows;
import dev.ladle.engine.check.Checks;
import dev.ladle.engine.check.JobChecks;
import dev.ladle.engine.check.PluginNeeds;
import dev.ladle.engine.check.Remark;
import dev.ladle.engine.cluster.SharedSchemas;
import dev.ladle.engine.database.Connections;
import dev.ladle.engine.database.DatabaseConnection;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.plugin.Need;
import dev.ladle.engine.plugin.Plugins;
import dev.ladle.engine.variable.RunVariables;
import dev.ladle.engine.variable.Variables;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What {@code ladle check} finds in one file. */
record FileReport(
        Path file,
        boolean opens,
        List<String> unsupported,
        List<String> problems,
        List<String> hints,
        List<Remark> differences) {

    static FileReport of(Path file, Variables inherited) {
        Document document;
        try {
            document = KettleFiles.read(file);
        } catch (LadleException e) {
            return new FileReport(file, false, List.of(), List.of(LadleException.describe(e)), List.of(), List.of());
        }
        FileReport own = switch (document) {
            case Transformation transformation -> of(file, transformation, inherited);
            case Job job -> {
                JobChecks checks = new JobChecks(job);
                yield new FileReport(
                        file, true, checks.unsupported(), checks.problems(), List.of(), checks.differences());
            }
        };
        CalledFlows called = CalledFlows.of(document, inherited, Flows.inFiles());
        List<String> problems = new ArrayList<>(own.problems);
        problems.addAll(called.missing());
        called.unsupported().forEach(what -> problems.add("Ladle does not support " + what + "."));
        List<String> unsupported = new ArrayList<>(own.unsupported);
        Plugins plugins = Plugins.installed();
        List<Need> unmet = new ArrayList<>(PluginNeeds.unmet(document, RunVariables.of(document, inherited, Map.of())));
        // Like a missing driver, an official plugin that is not here is no lack of Ladle's.
        unmet.stream()
                .filter(need -> plugins.lacking(need).isPresent())
                .map(Need::name)
                .forEach(unsupported::remove);
        unmet.addAll(called.unmet());
        unmet.stream().flatMap(need -> plugins.advice(need).stream()).distinct().forEach(problems::add);
        return new FileReport(file, true, unsupported, problems, own.hints, own.differences);
    }

    private static FileReport of(Path file, Transformation transformation, Variables inherited) {
        Variables variables = RunVariables.of(transformation, inherited, Map.of());
        Checks checks = Checks.of(transformation, variables);
        List<String> problems = new ArrayList<>();
        try {
            List<DatabaseConnection> connections =
                    Connections.of(transformation, variables).all();
            checks = Checks.of(SharedSchemas.withUsed(transformation, variables), variables)
                    .withSharedConnections(
                            connections.stream().map(DatabaseConnection::name).toList())
                    .trustingCallers();
            problems.addAll(checks.problems());
            List<String> used = transformation.steps().stream()
                    .filter(transformation::runs)
                    .flatMap(step -> Checks.connectionsOf(step).stream())
                    .toList();
            connections.stream()
                    .filter(connection -> used.stream().anyMatch(connection.name()::equalsIgnoreCase))
                    .forEach(connection -> connection.problem(variables).ifPresent(problems::add));
        } catch (LadleException e) {
            problems.add(LadleException.describe(e));
        }
        return new FileReport(file, true, checks.unsupported(), problems, checks.hints(), checks.differences());
    }

    boolean runsAsItIs() {
        return opens && unsupported.isEmpty() && problems.isEmpty();
    }
}
