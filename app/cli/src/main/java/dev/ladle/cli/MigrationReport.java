package dev.ladle.cli;

import dev.ladle.engine.check.Remark;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** What {@code ladle check} prints for people. It goes from the details to the totals, which so stay on the screen. */
record MigrationReport(List<FileReport> reports) {

    List<String> lines() {
        if (reports.isEmpty()) {
            return List.of("There are no .ktr or .kjb files there.");
        }
        if (reports.size() == 1) {
            List<String> lines = new ArrayList<>(findingsIn(reports.getFirst(), true));
            lines.add(share());
            return lines;
        }
        List<String> lines = new ArrayList<>();
        addSection(
                lines,
                "Problems and hints, by file",
                reports.stream()
                        .flatMap(report -> findingsIn(report, false).stream())
                        .toList());
        addSection(lines, "Steps that can give another result than in Kettle", differences());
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

    private static List<String> findingsIn(FileReport report, boolean all) {
        List<String> lines = new ArrayList<>();
        if (all) {
            report.unsupported().forEach(what -> lines.add("  unsupported  " + what));
        }
        report.problems().forEach(what -> lines.add("  problem      " + what));
        report.hints().forEach(what -> lines.add("  hint         " + what));
        if (all) {
            report.differences().forEach(what -> lines.add("  differs      " + what));
        }
        if (!lines.isEmpty()) {
            lines.addFirst(report.file().toString());
        }
        return lines;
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
        Map<String, List<FileReport>> needing = new TreeMap<>();
        for (FileReport report : reports) {
            report.unsupported()
                    .forEach(what -> needing.computeIfAbsent(what, _ -> new ArrayList<>())
                            .add(report));
        }
        List<String> lines = new ArrayList<>();
        for (Map.Entry<String, List<FileReport>> lack : ranked(needing)) {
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
        addTotal(
                lines,
                "Need something that Ladle lacks",
                report -> !report.unsupported().isEmpty());
        addTotal(
                lines,
                "Lack nothing, but have a problem",
                report -> report.opens() && report.unsupported().isEmpty() && !report.runsAsItIs());
        addTotal(lines, "Do not open", report -> !report.opens());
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
