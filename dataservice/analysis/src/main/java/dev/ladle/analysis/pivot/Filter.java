package dev.ladle.analysis.pivot;

import dev.ladle.analysis.rows.Sql;
import dev.ladle.dataservice.expression.TermText;
import dev.ladle.engine.cube.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Lets the rows pass that have one of these members, or if it is excluding, those that have none. Null can be a member. */
public record Filter(Level level, List<@Nullable Object> members, boolean excluding) {
    private static final int MOST_NAMED = 2;

    public Filter {
        members = new Members(members).values();
    }

    /** One that lets all rows pass. */
    public static Filter open(Level level) {
        return new Filter(level, List.of(), true);
    }

    public boolean passes(@Nullable Object member) {
        return members.contains(member) != excluding;
    }

    /** With the other answer for this member. */
    public Filter toggling(@Nullable Object member) {
        List<@Nullable Object> listed = new ArrayList<>(members);
        if (!listed.remove(member)) {
            listed.add(member);
        }
        return new Filter(level, listed, excluding);
    }

    public String title() {
        if (members.isEmpty()) {
            return level.title() + (excluding ? ": all" : ": none");
        }
        String named = members.size() > MOST_NAMED
                ? members.size() + " values"
                : members.stream().map(member -> Labels.of(level, member)).collect(Collectors.joining(", "));
        return level.title() + (excluding ? ": not " : ": ") + named;
    }

    /** Empty if all rows pass. */
    Optional<String> sql() {
        if (members.isEmpty()) {
            return excluding ? Optional.empty() : Optional.of("1 = 0");
        }
        String key = Sql.level(level);
        String listed =
                members.stream().filter(Objects::nonNull).map(TermText::literal).collect(Collectors.joining(", "));
        if (listed.isEmpty()) {
            return Optional.of(key + (excluding ? " IS NOT NULL" : " IS NULL"));
        }
        String test = key + (excluding ? " NOT IN (" : " IN (") + listed + ")";
        return Optional.of(passes(null) ? "(" + test + " OR " + key + " IS NULL)" : test);
    }
}
