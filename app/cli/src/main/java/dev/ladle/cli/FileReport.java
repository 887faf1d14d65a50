package dev.ladle.cli;

import dev.ladle.cli.Problem.Cause;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Flows;
import dev.ladle.engine.check.CalledFlows;
import dev.ladle.engine.check.Checks;
import dev.ladle.engine.check.JobChecks;
import dev.ladle.engine.check.PluginNeeds;
import dev.ladle.engine.check.Project;
import dev.ladle.engine.check.Remark;
import dev.ladle.engine.check.Remedy;
import dev.ladle.engine.cluster.SharedSchemas;
import dev.ladle.engine.database.Connections;
import dev.ladle.engine.database.DatabaseConnection;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.plugin.Need;
import dev.ladle.engine.plugin.Plugins;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.variable.RunVariables;
import dev.ladle.engine.variable.Variables;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What {@code ladle check} finds in one file. */
record FileReport(
        Path file,
        boolean opens,
        List<String> unsupported,
        List<Problem> problems,
        List<String> hints,
        List<Remark> differences) {

    enum Verdict {
        READY,
        NEEDS_SETUP,
        FAULTY,
        LACKING,
        DOES_NOT_OPEN
    }

    static FileReport of(Path file, Variables inherited, Project.Given given) {
        Document document;
        try {
            document = KettleFiles.read(file);
        } catch (LadleException e) {
            return new FileReport(
                    file, false, List.of(), inFile(List.of(LadleException.describe(e))), List.of(), List.of());
        }
        FileReport own = switch (document) {
            case Transformation transformation -> of(file, transformation, inherited, given);
            case Job job -> of(file, job, inherited);
        };
        CalledFlows called = CalledFlows.of(document, inherited, Flows.inFiles());
        List<Problem> problems = new ArrayList<>(own.problems);
        problems.addAll(inFile(called.missing()));
        called.unsupported()
                .forEach(what ->
                        problems.add(new Problem(Cause.LACK_IN_CALLED_FILE, "Ladle does not support " + what + ".")));
        List<String> unsupported = new ArrayList<>(own.unsupported);
        Plugins plugins = Plugins.installed();
        List<Need> unmet = new ArrayList<>(PluginNeeds.unmet(document, RunVariables.of(document, inherited, Map.of())));
        // Like a missing driver, an official plugin that is not here is no lack of Ladle's.
        unmet.stream()
                .filter(need -> plugins.lacking(need).isPresent())
                .map(Need::name)
                .forEach(unsupported::remove);
        unmet.addAll(called.unmet());
        unmet.stream()
                .flatMap(need -> plugins.advice(need).stream())
                .distinct()
                .forEach(advice -> problems.add(new Problem(Cause.SETUP, advice)));
        return new FileReport(file, true, unsupported, problems, own.hints, own.differences);
    }

    private static FileReport of(Path file, Transformation transformation, Variables inherited, Project.Given given) {
        Variables variables = RunVariables.of(transformation, inherited, Map.of());
        Checks checks = Checks.of(transformation, variables);
        List<Problem> problems = new ArrayList<>();
        try {
            List<DatabaseConnection> connections =
                    Connections.of(transformation, variables).all();
            checks = Checks.of(SharedSchemas.withUsed(transformation, variables), variables)
                    .withSharedConnections(
                            connections.stream().map(DatabaseConnection::name).toList())
                    .trustingCallers(given);
            for (Remark remark : checks.remarks(Finding.Severity.PROBLEM)) {
                boolean unset = checks.remedy(remark.place(), Finding.problem(remark.message()))
                                .orElse(null)
                        instanceof Remedy.Declare;
                problems.add(new Problem(unset ? Cause.SETUP : Cause.FILE, remark));
            }
            List<String> used = transformation.steps().stream()
                    .filter(transformation::runs)
                    .flatMap(step -> Checks.connectionsOf(step).stream())
                    .toList();
            problems.addAll(problemsOf(connections, used, variables, checks::isSetByCallers));
        } catch (LadleException e) {
            problems.add(new Problem(Cause.FILE, LadleException.describe(e)));
        }
        return new FileReport(file, true, checks.unsupported(), problems, checks.hints(), checks.differences());
    }

    private static FileReport of(Path file, Job job, Variables inherited) {
        Variables variables = RunVariables.of(job, inherited, Map.of());
        JobChecks checks = new JobChecks(job);
        List<Problem> problems = new ArrayList<>(inFile(checks.problems()));
        try {
            // Any earlier entry may set a variable.
            problems.addAll(
                    problemsOf(Connections.of(job, variables).all(), checks.connections(), variables, _ -> true));
        } catch (LadleException e) {
            problems.add(new Problem(Cause.FILE, LadleException.describe(e)));
        }
        return new FileReport(file, true, checks.unsupported(), problems, List.of(), checks.differences());
    }

    private static List<Problem> problemsOf(
            List<DatabaseConnection> connections, List<String> used, Variables variables, Predicate<String> setLater) {
        List<Problem> problems = new ArrayList<>();
        for (DatabaseConnection connection : connections) {
            if (used.stream().anyMatch(connection.name()::equalsIgnoreCase)) {
                String place = "Connection '" + connection.name() + "'";
                Stream<String> unset = connection.unsetVariables(variables).stream()
                        .filter(setLater.negate())
                        .map(Checks::notSet);
                Stream.concat(unset, connection.problemBesideVariables(variables).stream())
                        .forEach(message -> problems.add(new Problem(Cause.SETUP, new Remark(place, message))));
            }
        }
        return problems;
    }

    private static List<Problem> inFile(List<String> messages) {
        return messages.stream()
                .map(message -> new Problem(Cause.FILE, message))
                .toList();
    }

    List<Problem> problems(Cause cause) {
        return problems.stream().filter(problem -> problem.cause() == cause).toList();
    }

    /** The first thing that stands in the way of a run. */
    Verdict verdict() {
        if (!opens) {
            return Verdict.DOES_NOT_OPEN;
        }
        if (!unsupported.isEmpty() || !problems(Cause.LACK_IN_CALLED_FILE).isEmpty()) {
            return Verdict.LACKING;
        }
        if (!problems(Cause.FILE).isEmpty()) {
            return Verdict.FAULTY;
        }
        return problems.isEmpty() ? Verdict.READY : Verdict.NEEDS_SETUP;
    }

    boolean runsAsItIs() {
        return verdict() == Verdict.READY;
    }
}
