package dev.ladle.engine.logtable;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.Connections;
import dev.ladle.engine.database.Database;
import dev.ladle.engine.database.Statements;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.xml.Element;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * The period whose changes a run should load: from where the last good run ended, up to now.
 *
 * @param dependencies the latest change in the tables that the run depends on
 */
public record DateRange(Instant start, Instant end, Instant dependencies) {
    /** Kettle's start of time, which is 1900 in Belgium. */
    public static final Instant EARLIEST = Instant.ofEpochMilli(-2_208_992_400_000L);

    /** Asks the log table, the max-date table and the dependencies, as far as the document has them. */
    static DateRange of(Environment environment, Optional<LogStore> table, Instant now) {
        Element info = environment.document().info();
        LogStore.LastSuccess last = table.isPresent() ? table.get().lastSuccess() : LogStore.LastSuccess.NONE;
        Instant start = last.end().orElse(EARLIEST);
        Instant end = end(environment, now);
        Instant changed = now;
        List<Element> dependencies = info.all("dependencies/dependency");
        if (table.isPresent() && !dependencies.isEmpty()) {
            changed = last.dependencies().orElse(EARLIEST);
            for (Element dependency : dependencies) {
                Instant latest = latest(environment, dependency)
                        .orElseThrow(() ->
                                new LadleException("The dependency '" + dependency.text("table") + "' holds no date."));
                if (latest.isAfter(changed)) {
                    changed = latest;
                    start = EARLIEST;
                }
            }
        }
        if (start.isAfter(EARLIEST)) {
            Duration longest = Amounts.seconds(environment, "maximum date difference", info.text("maxdate/maxdiff"));
            end = longest.isPositive() && end.isAfter(start.plus(longest)) ? start.plus(longest) : end;
        }
        return new DateRange(start, end, changed);
    }

    private static Instant end(Environment environment, Instant now) {
        Element source = environment.document().info().find("maxdate").orElse(null);
        if (source == null
                || source.text("table").isBlank()
                || source.text("field").isBlank()
                || Connections.of(environment).find(source.text("connection")).isEmpty()) {
            return now;
        }
        Duration offset = Amounts.seconds(environment, "maximum date offset", source.text("offset"));
        return latest(environment, source).map(date -> date.plus(offset)).orElse(now);
    }

    private static Optional<Instant> latest(Environment environment, Element source) {
        String table = environment.expand(source.text("table"));
        String field = environment.expand(source.text("field"));
        int dot = table.indexOf('.');
        try (Database database = Database.forLooking(
                Connections.of(environment).require(source.text("connection")), environment.variables())) {
            Statements statements = new Statements(database);
            String sql = "SELECT MAX(" + database.names().name(field) + ") FROM "
                    + database.names().table(table.substring(0, Math.max(0, dot)), table.substring(dot + 1));
            return statements.date(
                    database.call(_ -> statements.firstRows(1, sql)).value(0, 0));
        } catch (LadleException e) {
            throw new LadleException("Cannot find the latest " + field + " in '" + table + "': " + e.getMessage(), e);
        }
    }
}
