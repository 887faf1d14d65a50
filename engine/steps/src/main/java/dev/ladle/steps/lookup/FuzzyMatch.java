package dev.ladle.steps.lookup;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.util.ArrayList;
import java.util.List;

@Step(
        id = "FuzzyMatch",
        title = "Fuzzy match",
        folder = Folder.LOOKUP,
        help =
                "Finds for each row the most similar text in another stream, which is read first. Of equally good matches, the first counts. A null matches nothing.")
public record FuzzyMatch(
        @Setting(tag = "mainstreamfield", label = "Field", tab = "Matching", kind = Kind.FIELD, required = true)
        String field,

        @Setting(tag = "from", label = "Lookup step", kind = Kind.INFO_STEP, required = true)
        String from,

        @Setting(tag = "lookupfield", label = "Lookup field", kind = Kind.FIRST_INFO_FIELD, required = true)
        String lookupField,

        @Setting(tag = "algorithm", label = "Algorithm", section = "Likeness")
        Likeness algorithm,

        @Setting(
                tag = "caseSensitive",
                label = "Case sensitive",
                appliesIf = "algorithm=LEVENSHTEIN|DAMERAU_LEVENSHTEIN")
        boolean caseSensitive,

        @Setting(
                tag = "minimalValue",
                label = "Minimum",
                kind = Kind.VARIABLE_TEXT,
                initial = "0",
                appliesIf = MEASURED,
                help = "A distance is a whole number of edits, and a similarity is from 0 to 1.")
        String minimum,

        @Setting(
                tag = "maximalValue",
                label = "Maximum",
                kind = Kind.VARIABLE_TEXT,
                initial = "1",
                appliesIf = MEASURED,
                help = "If empty, a distance of 5 or a similarity of 1.")
        String maximum,

        @Setting(
                tag = "closervalue",
                label = "Only the closest match",
                initial = "Y",
                help =
                        "Otherwise the match field lists all texts within the limits. Matching by sound always gives one.")
        boolean closest,

        @Setting(
                tag = "separator",
                label = "Separator",
                kind = Kind.VARIABLE_TEXT,
                initial = ",",
                appliesIf = "!closest")
        String separator,

        @Setting(
                tag = "outputmatchfield",
                label = "Match field",
                tab = "Output",
                kind = Kind.NEW_FIELD,
                initial = "match",
                required = true)
        String matchField,

        @Setting(
                tag = "outputvaluefield",
                label = "Measure field",
                kind = Kind.NEW_FIELD,
                initial = "measure value",
                appliesIf = "closest",
                help = "If named, a new field with the distance, the similarity or the code of the sound.")
        String measureField,

        @Setting(
                tag = "lookup/value",
                label = "Fields to retrieve",
                help = "From the matching row. None are added to a list of matches.")
        List<Value> values)
        implements PassesValues {

    static final String MEASURED =
            "algorithm=LEVENSHTEIN|DAMERAU_LEVENSHTEIN|NEEDLEMAN_WUNSCH|JARO|JARO_WINKLER|PAIR_SIMILARITY";

    public record Value(
            @Setting(tag = "name", label = "Lookup field", kind = Kind.FIRST_INFO_FIELD, required = true)
            String name,

            @Setting(tag = "rename", label = "New name", kind = Kind.NEW_FIELD)
            String rename) {

        Field field(Schema table) {
            return (table.indexOf(name) < 0 ? Field.of(name, ValueType.STRING) : table.field(name))
                    .named(rename.isEmpty() ? name : rename);
        }
    }

    @Override
    public Schema output(StepInputs inputs) {
        return inputs.main().plus(added(inputs.from(from), inputs.variables()));
    }

    List<Field> added(Schema table, Variables variables) {
        List<Field> added = new ArrayList<>(List.of(Field.of(variables.expand(matchField), ValueType.STRING)));
        if (givesMeasure(variables)) {
            Field measure = Conversions.of(variables).newField(variables.expand(measureField), algorithm.measure());
            added.add(measure.type() == ValueType.INTEGER ? measure.withSize(10, 0) : measure);
        }
        retrieved().forEach(value -> added.add(value.field(table)));
        return added;
    }

    boolean givesMeasure(Variables variables) {
        return closest && !variables.expand(measureField).isEmpty();
    }

    boolean listsMatches() {
        return !closest && !algorithm.isBySound();
    }

    List<Value> retrieved() {
        return listsMatches() ? List.of() : values;
    }

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW;
    }

    @Override
    public Operator open(StepContext context) {
        if (field.isEmpty() || lookupField.isEmpty() || matchField.isEmpty()) {
            throw new LadleException("The field, the lookup field and the match field all have to be named.");
        }
        return Operator.inOrder(new FuzzyMatching(this, context)::run);
    }
}
