package dev.ladle.dataservice.source;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.service.QueryPushdown;
import dev.ladle.engine.step.Filterable;
import dev.ladle.engine.step.Opener;
import dev.ladle.engine.step.RowFilter;
import dev.ladle.engine.step.RowFilter.Test;
import dev.ladle.engine.value.Schema;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** As much of a query's filter as one Query Pushdown can safely hand to its source. */
final class PushedFilter {
    /** Below what any database allows in a list, in a statement, or as the depth of a condition. */
    private static final int MOST_VALUES = 900;

    private final Service service;
    private final QueryPushdown pushdown;
    private final ParameterValues parameters;
    private final QueryPushdowns ways;
    private final Set<String> notes = new LinkedHashSet<>();
    private int values;
    private RowFilter coverage = RowFilter.EVERY_ROW;
    private Filterable.@Nullable Filtered filtered;

    /** @param taken an earlier pushdown already filters the same step */
    PushedFilter(Service service, QueryPushdown pushdown, ParameterValues parameters, RowFilter filter, boolean taken) {
        this.service = service;
        this.pushdown = pushdown;
        this.parameters = parameters;
        this.ways = new QueryPushdowns(service);
        try {
            push(filter, taken);
        } catch (LadleException e) {
            notes.add(LadleException.describe(e));
        }
    }

    /** The service gives every row that passes this. */
    RowFilter coverage() {
        return coverage;
    }

    /** Empty if nothing is pushed. */
    Optional<Opener> opener() {
        return Optional.ofNullable(filtered).map(Filterable.Filtered::opener);
    }

    Explanation.Optimization explanation() {
        String before =
                service.settings(pushdown.step()).orElse(null) instanceof Filterable source ? source.queryText() : "";
        return new Explanation.Optimization(
                "Query Pushdown into " + pushdown.step(),
                before,
                filtered == null ? before : filtered.query(),
                filtered == null
                        ? List.of()
                        : filtered.bound().stream().map(FieldTests::literal).toList(),
                new ArrayList<>(notes));
    }

    private void push(RowFilter filter, boolean taken) {
        if (taken) {
            throw new LadleException("Another parameter already filters this step.");
        }
        if (!pushdown.enabled()) {
            throw new LadleException("The parameter '" + pushdown.parameter() + "' is disabled.");
        }
        ways.objection(pushdown.step()).ifPresent(objection -> {
            throw new LadleException(objection);
        });
        if (filter.equals(RowFilter.EVERY_ROW)) {
            throw new LadleException("The query has no filter that compares the service's fields with constants.");
        }
        Filterable.Slot slot = service.slot(pushdown, parameters);
        RowFilter kept = filter.map(test -> accepted(test, slot));
        if (!kept.equals(RowFilter.EVERY_ROW)) {
            filtered = slot.fill(kept.map(this::atSource));
            coverage = kept;
        }
    }

    private RowFilter accepted(Test test, Filterable.Slot slot) {
        try {
            Test exact = FieldTests.exact(test, service.schema());
            int more = Math.max(1, RowFilter.constants(exact.check()).size());
            if (values + more > MOST_VALUES) {
                notes.add("The filter has more than " + MOST_VALUES + " values.");
                return RowFilter.EVERY_ROW;
            }
            values += more;
            slot.fill(atSource(exact));
            return exact;
        } catch (LadleException e) {
            notes.add(FieldTests.describe(test) + ": " + e.getMessage());
            return RowFilter.EVERY_ROW;
        }
    }

    /** A Step Field that is none of the step's fields is the source's own name for one, which lineage finds anyway. */
    private Test atSource(Test test) {
        String mapped = pushdown.mappings().stream()
                .filter(mapping -> mapping.serviceField().equalsIgnoreCase(test.field()))
                .map(QueryPushdown.Mapping::stepField)
                .findFirst()
                .orElseThrow(() -> new LadleException("The field is not mapped."));
        String carried = ways.carried(pushdown.step(), test.field())
                .orElseThrow(() -> new LadleException("The field does not come unchanged from the step."));
        Schema output = service.fields().output(pushdown.step());
        if (output.indexOf(mapped) >= 0 && !mapped.equalsIgnoreCase(carried)) {
            throw new LadleException("The field is mapped to '" + mapped + "', but comes from '" + carried + "'.");
        }
        return new Test(carried, test.check());
    }
}
