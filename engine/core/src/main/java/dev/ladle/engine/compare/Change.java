package dev.ladle.engine.compare;

import java.util.List;
import java.util.Optional;

/** A part of two documents, with its settings side by side. At least one side is there. */
public record Change(Verdict verdict, Optional<Part> before, Optional<Part> after, List<Line> lines) {
    /** As it is now, or as it was if it is gone. */
    public Part part() {
        return after.or(() -> before).orElseThrow();
    }

    /** Such as {@code step "Read" to "Read orders"}. */
    public String subject() {
        return verdict == Verdict.RENAMED ? before.orElseThrow() + " to \"" + part().name() + "\"" : part().toString();
    }

    public List<Line> differences() {
        return lines.stream().filter(Line::differs).toList();
    }
}
