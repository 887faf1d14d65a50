package dev.ladle.steps.lookup;

import dev.ladle.engine.database.Database;
import dev.ladle.engine.database.Tables;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.files.EachRow;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A step that asks a database about the names in each row, and adds the answer as a Boolean. */
interface AsksExistence extends PassesValues {
    String connection();

    String schema();

    String resultField();

    @Override
    default Schema output(StepInputs inputs) {
        return inputs.main().plus(result(inputs.variables()));
    }

    @Override
    default Traits traits() {
        return Traits.ROW_BY_ROW.reaching(Traits.Reach.QUERIES);
    }

    /** Answers from the texts of some fields. */
    @FunctionalInterface
    interface Question {
        boolean ask(List<String> texts, Function<String, Optional<List<String>>> columnsOfTable);
    }

    default Operator asking(StepContext context, String errorCode, List<String> fields, Question question) {
        Tables tables = new Tables(Database.of(context, connection()));
        String schema = context.expand(schema());
        return new EachRow(
                context,
                errorCode,
                fields,
                List.of(result(context.variables())),
                texts -> List.of(question.ask(texts, table -> tables.columnsIfPresent(schema, table))));
    }

    private Field result(Variables variables) {
        return Field.of(variables.expand(resultField()), ValueType.BOOLEAN);
    }
}
