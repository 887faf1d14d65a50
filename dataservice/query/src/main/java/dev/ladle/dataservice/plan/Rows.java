package dev.ladle.dataservice.plan;

import dev.ladle.dataservice.expression.Term;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The output of a generated step, as a table of the plan.
 *
 * @param stream all fields that the step puts out
 * @param columns the table's columns, each a field of the stream
 */
record Rows(String step, Schema stream, List<Field> columns) {
    Rows(String step, Schema stream) {
        this(step, stream, stream.fields());
    }

    Term term(int column) {
        return new Term.Name(columns.get(column).name());
    }

    List<Term> terms() {
        return IntStream.range(0, columns.size()).mapToObj(this::term).toList();
    }

    Rows with(List<Field> others) {
        return new Rows(step, stream, others);
    }
}
