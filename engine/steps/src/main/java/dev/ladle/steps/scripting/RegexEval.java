package dev.ladle.steps.scripting;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.function.Functions;
import dev.ladle.engine.function.Regex;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.transform.ParsedField;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

@Step(
        id = "RegexEval",
        title = "Regex evaluation",
        folder = Folder.SCRIPTING,
        help = "Tests whether a field matches a regular expression as a whole, and makes fields of its groups.")
public record RegexEval(
        @Setting(tag = "matcher", label = "Field", kind = Kind.FIELD, required = true, tab = "Pattern")
        String field,

        @Setting(tag = "script", label = "Regular expression", kind = Kind.LONG_TEXT, required = true)
        String pattern,

        @Setting(tag = "usevar", label = "Expand variables in it")
        boolean usesVariables,

        @Setting(tag = "resultfieldname", label = "Result field", kind = Kind.NEW_FIELD, initial = "result")
        String result,

        @Setting(tag = "replacefields", label = "Replace fields of the same name")
        boolean replaces,

        @Setting(tag = "allowcapturegroups", label = "Make a field of each group")
        boolean captures,

        @Setting(tag = "fields/field", label = "Groups", appliesIf = "captures")
        List<ParsedField> groups,

        @Setting(tag = "caseinsensitive", label = "Ignore case", tab = "Options")
        boolean ignoreCase,

        @Setting(tag = "unicode", label = "Also for letters beyond ASCII")
        boolean unicode,

        @Setting(tag = "comment", label = "Allow white space and comments")
        boolean comments,

        @Setting(tag = "dotall", label = "A dot matches line ends")
        boolean dotAll,

        @Setting(tag = "multiline", label = "^ and $ match at each line")
        boolean multiline,

        @Setting(tag = "unix", label = "Only a line feed ends a line")
        boolean unixLines,

        @Setting(tag = "canoneq", label = "Match canonically equal characters")
        boolean canonical)
        implements StepSettings {
    static final Finding NAMES_THE_FIELD = Finding.difference(
                    "An error hop names the field at fault. Kettle leaves the name null.")
            .onlyWithErrorHop();

    /** The output's fields, and where in it the result and each group go; -1 for one with no name. */
    private record Layout(Schema output, int[] positions) {}

    @Override
    public Schema output(StepInputs inputs) {
        return layout(inputs.main(), inputs.variables()).output();
    }

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW;
    }

    @Override
    public List<Finding> check() {
        return List.of(NAMES_THE_FIELD);
    }

    @Override
    public Operator open(StepContext context) {
        Functions functions = Functions.of(context.variables());
        Regex regex = Regex.of(usesVariables ? context.expand(pattern) : pattern, flags());
        if (result.isEmpty() && !captures) {
            throw new LadleException("The result field has no name.");
        }
        List<Converter> parsers = captured().stream()
                .map(group -> group.parser(functions.conversions()))
                .toList();
        return Operator.mapping(input -> {
            if (captures && regex.groups() != groups.size()) {
                throw new LadleException("The expression has " + regex.groups() + " groups, but " + groups.size()
                        + " fields are listed.");
            }
            Expression text = functions.casts().text(Expression.column(input, field));
            Layout layout = layout(input, context.variables());
            return (rows, errors) -> {
                TextColumn texts = (TextColumn) text.evaluate(rows, errors);
                // Defaults apply to a text that does not match, but not to a null.
                int[] present = IntStream.range(0, rows.size())
                        .map(row -> texts.length(row) == 0 ? -1 : row)
                        .toArray();
                Column[] made = match(regex, texts, errors.coded("REGEX001"));
                Column[] columns = new Column[layout.output().size()];
                for (int i = 0; i < input.size(); i++) {
                    columns[i] = rows.stored(i);
                }
                for (int i = 0; i < made.length; i++) {
                    int position = layout.positions()[i];
                    if (position >= 0) {
                        columns[position] = i == 0
                                ? made[i]
                                : parsers.get(i - 1)
                                        .convert(orPrevious(made[i], rows, position, functions, errors), errors);
                    }
                    if (i > 0 && position >= input.size()) {
                        columns[position] = columns[position].take(present, present.length);
                    }
                }
                return new Batch(layout.output(), rows.size(), columns);
            };
        });
    }

    /** The result, then the text of each group. */
    private Column[] match(Regex regex, TextColumn texts, RowErrors errors) {
        long[] matched = new long[texts.size()];
        @Nullable String[][] found = new String[captured().size()][texts.size()];
        regex.forEach(texts, field, errors, (row, text, matcher) -> {
            if (!text.isEmpty() && matcher.matches()) {
                matched[row] = 1;
                for (int group = 0; group < found.length; group++) {
                    found[group][row] = matcher.group(group + 1);
                }
            }
        });
        Column[] columns = new Column[1 + found.length];
        Arrays.setAll(columns, i -> i == 0 ? LongColumn.of(matched) : TextColumn.of(found[i - 1]));
        return columns;
    }

    /** A field that is replaced keeps its value where its group did not match. */
    private static Column orPrevious(Column group, Batch rows, int position, Functions functions, RowErrors errors) {
        if (position >= rows.schema().size()) {
            return group;
        }
        Column previous = functions
                .casts()
                .text(Expression.column(rows.schema(), position))
                .evaluate(rows, errors);
        return ColumnBuilder.choose(ValueType.STRING, group::isNull, previous, group);
    }

    private List<ParsedField> captured() {
        return captures ? groups : List.of();
    }

    private Layout layout(Schema input, Variables variables) {
        List<Field> made = new ArrayList<>(List.of(Field.of(variables.expand(result), ValueType.BOOLEAN)));
        captured().forEach(group -> made.add(group.toField()));
        Schema output = input;
        int[] positions = new int[made.size()];
        for (int i = 0; i < positions.length; i++) {
            Field next = made.get(i);
            positions[i] = replaces ? output.indexOf(next.name()) : -1;
            if (positions[i] >= 0) {
                output = output.with(
                        positions[i], next.named(output.field(positions[i]).name()));
            } else if (!next.name().isEmpty()) {
                positions[i] = output.size();
                output = output.plus(next);
            }
        }
        return new Layout(output, positions);
    }

    private int flags() {
        return (ignoreCase ? Pattern.CASE_INSENSITIVE : 0)
                | (unicode ? Pattern.UNICODE_CASE : 0)
                | (comments ? Pattern.COMMENTS : 0)
                | (dotAll ? Pattern.DOTALL : 0)
                | (multiline ? Pattern.MULTILINE : 0)
                | (unixLines ? Pattern.UNIX_LINES : 0)
                | (canonical ? Pattern.CANON_EQ : 0);
    }
}
