package dev.ladle.picture;

import dev.ladle.canvas.model.Node;
import dev.ladle.canvas.model.Tone;
import dev.ladle.engine.step.Finding;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Gathers the badges of a node, and the lines of its tooltip. */
final class Marks {
    private static final int LONGEST_BADGE = 44;

    private final List<Node.Badge> badges = new ArrayList<>();
    private final List<String> remarks = new ArrayList<>();

    /** Shows no more than the start of the text's first line. */
    void badge(Node.Place place, Tone tone, String text) {
        String line = text.lines().findFirst().orElse("");
        badges.add(new Node.Badge(
                place, tone, line.length() <= LONGEST_BADGE ? line : line.substring(0, LONGEST_BADGE - 1) + "…"));
    }

    void remark(String text) {
        if (!text.isBlank()) {
            remarks.add(text);
        }
    }

    /** What an installed type does not support is found as the bare name of an option. */
    void findings(List<Finding> findings, boolean installed) {
        List<Finding> problems = findings.stream()
                .filter(finding -> finding.severity() != Finding.Severity.DIFFERENCE)
                .toList();
        if (!problems.isEmpty()) {
            switch (Collections.min(problems.stream().map(Finding::severity).toList())) {
                case UNSUPPORTED -> badge(Node.Place.TOP_RIGHT, Tone.DANGER, "!");
                case PROBLEM -> badge(Node.Place.TOP_RIGHT, Tone.WARNING, "!");
                case HINT, DIFFERENCE -> badge(Node.Place.TOP_RIGHT, Tone.NEUTRAL, "i");
            }
            problems.forEach(
                    problem -> remark((installed && refuses(problem) ? "Not supported: " : "") + problem.message()));
        }
    }

    Node on(String id, String label, int x, int y, StepLook look) {
        return new Node(id, label, x, y, look.icon(), List.copyOf(badges), String.join("\n", remarks));
    }

    /** Puts these before the marks that the node has. */
    Node over(Node node) {
        String tooltip = (String.join("\n", remarks) + "\n" + node.tooltip()).strip();
        List<Node.Badge> all =
                Stream.concat(badges.stream(), node.badges().stream()).toList();
        return new Node(node.id(), node.label(), node.x(), node.y(), node.icon(), all, tooltip);
    }

    private static boolean refuses(Finding finding) {
        return finding.severity() == Finding.Severity.UNSUPPORTED;
    }
}
