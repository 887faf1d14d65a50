package dev.ladle.designer.editing;

import dev.ladle.designer.editor.Inspection;
import dev.ladle.designer.run.RunRequest;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.check.Checks;
import dev.ladle.engine.check.Discoveries;
import dev.ladle.engine.database.Connections;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.variable.Variables;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The checks that run as one edits, and on top of them a test of each database connection. It blocks. */
final class Verification {
    private Verification() {}

    enum Result {
        ERROR("Error"),
        WARNING("Warning"),
        REMARK("Remark"),
        OK("OK");

        final String label;

        Result(String label) {
            this.label = label;
        }
    }

    /** The step is empty for a remark on the whole file. */
    record Line(String step, Result result, String remark) {}

    /** The worst first. With no steps named, all that run and the file itself are checked. */
    static List<Line> of(Transformation flow, Discoveries discoveries, RunRequest request, List<String> steps) {
        Inspection inspection = Inspection.of(flow, discoveries, request);
        List<Line> lines = new ArrayList<>();
        if (steps.isEmpty()) {
            inspection.notices().forEach(notice -> lines.add(new Line("", Result.WARNING, notice)));
        }
        Map<String, Line> tested = new HashMap<>();
        for (StepNode step : flow.steps()) {
            if (steps.isEmpty() ? flow.runs(step) : steps.contains(step.name())) {
                int before = lines.size();
                inspection
                        .findings()
                        .getOrDefault(step.name(), List.of())
                        .forEach(finding -> lines.add(line(step.name(), finding)));
                for (String connection : Checks.connectionsOf(step)) {
                    Line test = tested.computeIfAbsent(connection, _ -> test(flow, inspection.variables(), connection));
                    lines.add(new Line(step.name(), test.result(), test.remark()));
                }
                if (lines.size() == before) {
                    lines.add(new Line(step.name(), Result.OK, "No problems were found."));
                }
            }
        }
        lines.sort(Comparator.comparing(Line::result));
        return lines;
    }

    private static Line line(String step, Finding finding) {
        return switch (finding.severity()) {
            case UNSUPPORTED -> new Line(step, Result.ERROR, "Not supported: " + finding.message());
            case PROBLEM -> new Line(step, Result.WARNING, finding.message());
            case HINT, DIFFERENCE -> new Line(step, Result.REMARK, finding.message());
        };
    }

    private static Line test(Transformation flow, Variables variables, String connection) {
        try {
            return new Line(
                    "",
                    Result.OK,
                    Connections.of(flow, variables).require(connection).test(variables));
        } catch (LadleException e) {
            return new Line("", Result.ERROR, LadleException.describe(e));
        }
    }
}
