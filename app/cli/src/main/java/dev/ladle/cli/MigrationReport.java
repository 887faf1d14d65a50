package dev.ladle.cli;

import dev.ladle.cli.FileReport.Verdict;
import dev.ladle.cli.Problem.Cause;
import dev.ladle.engine.check.Remark;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What {@code ladle check} prints for people. It goes from the details to the totals, which so stay on the screen. */
record MigrationReport(List<FileReport> reports) {
    private static final int MOST_EXAMPLES = 3;

    List<String> lines() {
        if (reports.isEmpty()) {
            return List.of("There are no .ktr or .kjb files there.");
        }
        List<String> lines = new ArrayList<>();
        if (reports.size() == 1) {
            FileReport only = reports.getFirst();
            List<String> findings = new ArrayList<>(labelled("unsupported", only.unsupported()));
            findings.addAll(labelled("problem", only.problems()));
            findings.addAll(labelled("hint", only.hints()));
            findings.addAll(labelled("differs", only.differences()));
            lines.addAll(under(only, findings));
            lines.add(share());
            return lines;
        }
        addSection(lines, "Hints, by file", byFile(report -> labelled("hint", report.hints())));
        addSection(lines, "Steps that can give another result than in Kettle", differences());
        addSection(
                lines,
                "Problems, by file",
                byFile(report -> labelled(
                        "problem",
                        report.problems().stream()
                                .filter(problem -> problem.cause() != Cause.SETUP)
                                .toList())));
        addSection(lines, "What to set up here, most needed first", setup());
        addSection(lines, "What Ladle lacks, most needed first", lacking());
        lines.addAll(totals());
        return lines;
    }

    private static void addSection(List<String> lines, String title, List<String> body) {
        if (!body.isEmpty()) {
            lines.add(title);
            lines.add("-".repeat(title.length()));
            lines.addAll(body);
            lines.add("");
        }
    }

    private List<String> byFile(Function<FileReport, List<String>> findings) {
        return reports.stream()
                .flatMap(report -> under(report, findings.apply(report)).stream())
                .toList();
    }

    private static List<String> under(FileReport report, List<String> findings) {
        return findings.isEmpty()
                ? findings
                : Stream.concat(Stream.of(report.file().toString()), findings.stream())
                        .toList();
    }

    private static List<String> labelled(String label, List<?> findings) {
        return findings.stream()
                .map(finding -> "  %-13s%s".formatted(label, finding))
                .toList();
    }

    /** One remedy serves all the files, so only a few of them are named. */
    private List<String> setup() {
        Map<String, List<FileReport>> needing = filesBy(report -> report.problems(Cause.SETUP).stream()
                .map(problem -> problem.remark().message())
                .distinct()
                .toList());
        List<String> lines = new ArrayList<>();
        for (Map.Entry<String, List<FileReport>> need : ranked(needing)) {
            List<FileReport> files = need.getValue();
            lines.add(need.getKey() + " (" + count(files.size(), "file") + ")");
            files.stream().limit(MOST_EXAMPLES).forEach(report -> lines.add("  " + report.file()));
            if (files.size() > MOST_EXAMPLES) {
                lines.add("  and " + (files.size() - MOST_EXAMPLES) + " more");
            }
        }
        return lines;
    }

    private Map<String, List<FileReport>> filesBy(Function<FileReport, List<String>> needs) {
        Map<String, List<FileReport>> files = new TreeMap<>();
        for (FileReport report : reports) {
            needs.apply(report)
                    .forEach(what ->
                            files.computeIfAbsent(what, _ -> new ArrayList<>()).add(report));
        }
        return files;
    }

    private List<String> differences() {
        Map<String, List<String>> places = new TreeMap<>();
        for (FileReport report : reports) {
            for (Remark remark : report.differences()) {
                places.computeIfAbsent(remark.message(), _ -> new ArrayList<>())
                        .add(report.file() + (remark.place().isEmpty() ? "" : ": " + remark.place()));
            }
        }
        List<String> lines = new ArrayList<>();
        for (Map.Entry<String, List<String>> difference : ranked(places)) {
            lines.add(difference.getKey() + " (" + count(difference.getValue().size(), "step") + ")");
            difference.getValue().forEach(place -> lines.add("  " + place));
        }
        return lines;
    }

    private List<String> lacking() {
        List<String> lines = new ArrayList<>();
        for (Map.Entry<String, List<FileReport>> lack : ranked(filesBy(FileReport::unsupported))) {
            List<FileReport> files = lack.getValue();
            long alone = files.stream()
                    .filter(report -> report.unsupported().size() == 1)
                    .count();
            lines.add(lack.getKey() + " (" + count(files.size(), "file") + "; all that is missing in " + alone + ")");
            files.forEach(report -> lines.add("  " + report.file()));
        }
        return lines;
    }

    private List<String> totals() {
        List<String> lines = new ArrayList<>(List.of(share()));
        addTotal(
                lines,
                "Of these, with a step that can differ from Kettle",
                report -> report.runsAsItIs() && !report.differences().isEmpty());
        addTotal(lines, "Need only what is to be set up here", report -> report.verdict() == Verdict.NEEDS_SETUP);
        addTotal(lines, "Have a problem in the file or its calls", report -> report.verdict() == Verdict.FAULTY);
        addTotal(lines, "Need something that Ladle lacks", report -> report.verdict() == Verdict.LACKING);
        addTotal(lines, "Do not open", report -> report.verdict() == Verdict.DOES_NOT_OPEN);
        return lines;
    }

    private void addTotal(List<String> lines, String title, Predicate<FileReport> test) {
        long files = reports.stream().filter(test).count();
        if (files > 0) {
            lines.add(title + ": " + files + ".");
        }
    }

    /** Rounded down, so that 100% means all. */
    private String share() {
        long ready = reports.stream().filter(FileReport::runsAsItIs).count();
        return "Ready to run: " + ready + " of " + reports.size()
                + (reports.size() == 1 ? "." : " (" + 100 * ready / reports.size() + "%).");
    }

    private static <T> List<Map.Entry<String, List<T>>> ranked(Map<String, List<T>> groups) {
        return groups.entrySet().stream()
                .sorted(Comparator.comparingInt(group -> -group.getValue().size()))
                .toList();
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
