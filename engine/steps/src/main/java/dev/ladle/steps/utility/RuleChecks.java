package dev.ladle.steps.utility;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.function.Regex;
import dev.ladle.engine.order.ValueOrder;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowError;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.joins.ReplayedRows;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The checks that one {@link ValidationRule} asks for, in the order in which Kettle reports them. */
final class RuleChecks {
    private final ValidationRule rule;
    private final StepContext context;
    private final Conversions conversions;
    private final ReplayedRows sourced;

    private interface Check {
        void run(Values values);
    }

    RuleChecks(ValidationRule rule, StepContext context) {
        if (rule.sourcesValues()
                && (rule.sourceStep().isEmpty() || rule.sourceField().isEmpty())) {
            throw new LadleException(
                    "The rule for '" + rule.field() + "' names no step and field to take its allowed values from.");
        }
        this.rule = rule;
        this.context = context;
        conversions = Conversions.of(context.variables());
        sourced = new ReplayedRows(context.memory(), context.batchSize());
    }

    /** Keeps the allowed values among these rows, if they are from the rule's step. */
    void allowFrom(String step, Batch rows) {
        if (rule.sourcesValues() && rule.sourceStep().equalsIgnoreCase(step)) {
            int column = rows.schema().require(rule.sourceField());
            sourced.add(new Batch(Schema.of(rows.schema().field(column)), rows.size(), rows.column(column)));
        }
    }

    Bound bind(Schema input) {
        return new Bound(input);
    }

    /** The checks for a stream's fields. Any thread may run them. */
    final class Bound {
        private final int column;
        private final Field field;
        private final Field constant;
        private final List<Check> checks = new ArrayList<>();

        private Bound(Schema input) {
            column = input.require(rule.field());
            field = input.field(column)
                    .withOrdering(input.field(column).ordering().ascending());
            constant = constantField();
            addNullsAndType();
            addLength(Breach.TOO_SHORT, "minimum length", rule.minLength(), -1);
            addLength(Breach.TOO_LONG, "maximum length", rule.maxLength(), 1);
            addLimit(Breach.TOO_LOW, rule.minimum(), -1);
            addLimit(Breach.TOO_HIGH, rule.maximum(), 1);
            addList();
            if (rule.onlyDigits() && !field.type().isNumeric()) {
                checks.add(values -> values.report(
                        Breach.NOT_DIGITS,
                        row -> !values.text(row).chars().allMatch(digit -> digit >= '0' && digit <= '9')));
            }
            addText(Breach.START, rule.start(), (text, start) -> !text.startsWith(start));
            addText(Breach.END, rule.end(), (text, end) -> !text.endsWith(end));
            addText(Breach.FORBIDDEN_START, rule.forbiddenStart(), String::startsWith);
            addText(Breach.FORBIDDEN_END, rule.forbiddenEnd(), String::endsWith);
            addPattern(Breach.PATTERN, rule.pattern(), false);
            addPattern(Breach.FORBIDDEN_PATTERN, rule.forbiddenPattern(), true);
        }

        /** Values that cannot be read or compared at all go to {@code errors}. */
        void check(Batch rows, RowErrors errors, Consumer<RowError> broken) {
            Values values = new Values(rows, field, rows.column(column, errors), errors, broken);
            checks.forEach(check -> check.run(values));
        }

        private Field constantField() {
            Field plain =
                    conversions.newField(field.name(), rule.type() == ValueType.NONE ? field.type() : rule.type());
            return plain.withFormat(plain.format()
                    .withMask(context.expand(rule.mask()))
                    .withSymbols(context.expand(rule.decimal()), context.expand(rule.grouping()), ""));
        }

        private Batch constants(List<String> settings) {
            BatchBuilder values = new BatchBuilder(Schema.of(constant), settings.size());
            settings.forEach(setting -> values.addRow(
                    Arrays.<@Nullable Object>asList(conversions.parse(constant, context.expand(setting)))));
            return values.build();
        }

        private void addNullsAndType() {
            if (!rule.nullAllowed()) {
                RowText text = new RowText(conversions);
                checks.add(values -> values.reportAny(
                        Breach.NULL,
                        values::isNull,
                        row -> List.of(text.of(values.rows.slice(row, row + 1).parsed(new RowErrors()), 0))));
            }
            if (rule.onlyNull()) {
                checks.add(values -> values.report(Breach.NOT_NULL, _ -> true));
            }
            if (rule.verifiesType() && constant.type() != field.type()) {
                List<String> types = List.of(typeAndSize(field), constant.type().code());
                checks.add(values -> values.reportAny(Breach.TYPE, _ -> true, _ -> types));
            }
        }

        /** The side is that of the limit on which a value breaks it: -1 below, 1 above. */
        private void addLength(Breach breach, String what, String setting, int side) {
            long limit = context.wholeNumber(what, setting, -1);
            if (limit >= 0) {
                checks.add(values -> values.reportAny(
                        breach,
                        row -> !values.isNull(row)
                                && Long.signum(values.text(row).length() - limit) == side,
                        row -> List.of(values.text(row), values.text(row).length(), limit)));
            }
        }

        private void addLimit(Breach breach, String setting, int side) {
            if (context.expand(setting).isEmpty()) {
                return;
            }
            Batch written = constants(List.of(setting));
            Field compared = field.withType(ValueOrder.commonType(field.type(), constant.type()));
            Column limit = AllowedValues.converted(written, compared.type(), conversions);
            ValueOrder order = ValueOrder.of(compared, conversions);
            String shown = conversions.text(written, 0, 0);
            checks.add(values -> {
                Column own = values.as(compared.type());
                values.report(breach, row -> Integer.signum(order.compare(own, row, limit, 0)) == side, shown);
            });
        }

        private void addList() {
            if (!rule.sourcesValues() && rule.allowed().isEmpty()) {
                return;
            }
            Source<Batch> listed = rule.sourcesValues() ? sourced.read() : once(constants(rule.allowed()));
            AllowedValues allowed = new AllowedValues(field, listed, context);
            sourced.close();
            checks.add(values -> values.report(
                    Breach.NOT_LISTED, allowed.among(values.as(allowed.type())).negate()));
        }

        private void addText(Breach breach, String setting, BiPredicate<String, String> breaks) {
            String part = context.expand(setting);
            if (!part.isEmpty()) {
                checks.add(values -> values.report(breach, row -> breaks.test(values.text(row), part), part));
            }
        }

        private void addPattern(Breach breach, String setting, boolean forbidden) {
            String pattern = context.expand(setting);
            if (!pattern.isEmpty()) {
                Regex regex = Regex.of(pattern, 0);
                checks.add(values -> {
                    boolean[] matches = new boolean[values.rows.size()];
                    regex.forEach(
                            values.texts(),
                            field.name(),
                            values.errors,
                            (row, _, matcher) -> matches[row] = matcher.matches());
                    values.report(breach, row -> matches[row] == forbidden, pattern);
                });
            }
        }
    }

    private static Source<Batch> once(Batch rows) {
        return new ArrayDeque<>(List.of(rows))::poll;
    }

    private static String typeAndSize(Field field) {
        boolean sized = field.length() > 0 && (field.type().isNumeric() || field.type() == ValueType.STRING);
        boolean fractional =
                field.precision() > 0 && (field.type() == ValueType.NUMBER || field.type() == ValueType.BIG_NUMBER);
        String size = field.length() + (fractional ? ", " + field.precision() : "");
        return field.type().code() + (sized ? "(" + size + ")" : "");
    }

    /** The field's values in one batch. */
    private final class Values {
        final Batch rows;
        final RowErrors errors;
        private final Field field;
        private final Column column;
        private final ValueOrder order;
        private final Consumer<RowError> broken;
        private @Nullable TextColumn texts;

        Values(Batch rows, Field field, Column column, RowErrors errors, Consumer<RowError> broken) {
            this.rows = rows;
            this.field = field;
            this.column = column;
            this.errors = errors;
            this.broken = broken;
            order = ValueOrder.of(field, conversions);
        }

        boolean isNull(int row) {
            return order.isNull(column, row);
        }

        Column as(ValueType type) {
            return type == field.type()
                    ? column
                    : conversions.converter(field, type).convert(column, errors);
        }

        TextColumn texts() {
            if (texts == null) {
                texts = (TextColumn) conversions.formatter(field).convert(column, errors);
            }
            return texts;
        }

        String text(int row) {
            return texts().string(row);
        }

        /** For a check that nulls pass, and whose message starts with the value. */
        void report(Breach breach, IntPredicate breaks, String... more) {
            reportAny(
                    breach,
                    row -> !isNull(row) && breaks.test(row),
                    row -> Stream.concat(Stream.of(text(row)), Stream.of(more)).toList());
        }

        void reportAny(Breach breach, IntPredicate breaks, IntFunction<List<?>> details) {
            String code = rule.errorCode().isEmpty() ? breach.code() : context.expand(rule.errorCode());
            String description = context.expand(rule.errorDescription());
            // Kettle's own descriptions stand on a line of their own in an error hop's field.
            String margin = context.hasErrorHop() ? "\n" : "";
            for (int row = 0; row < rows.size(); row++) {
                if (breaks.test(row)) {
                    broken.accept(new RowError(
                            row,
                            rule.field(),
                            description.isEmpty()
                                    ? margin + breach.describe(rule.field(), details.apply(row)) + margin
                                    : description,
                            code,
                            1));
                }
            }
        }
    }
}
