package dev.ladle.steps.transform;

import dev.ladle.engine.function.FileFunctions;
import dev.ladle.engine.function.Functions;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

@Step(
        id = "Calculator",
        title = "Calculator",
        folder = Folder.TRANSFORM,
        help = "Adds fields that are worked out from others: arithmetic, dates, text and checksums of files.")
public record Calculator(
        @Setting(
                tag = "failIfNoFile",
                label = "Fail on a missing file",
                initial = "Y",
                help = "For the calculations that read a file. Without it they give null, 0 or false.")
        boolean failIfNoFile,

        @Setting(tag = "calculation", label = "Calculations")
        List<Calculation> calculations)
        implements PassesValues {

    @Override
    public Schema output(StepInputs inputs) {
        return output(inputs.main());
    }

    Schema output(Schema input) {
        return input.plus(calculations.stream()
                .filter(calculation ->
                        !calculation.remove() && !calculation.name().isEmpty())
                .map(Calculation::field)
                .toList());
    }

    @Override
    public Traits traits() {
        return readsFiles() ? Traits.ROW_BY_ROW.reaching(Traits.Reach.READS_FILES) : Traits.ROW_BY_ROW;
    }

    @Override
    public List<Finding> check() {
        Stream<String> problems = calculations.stream().flatMap(each -> each.problem().stream());
        Stream<Finding> differences = calculations.stream()
                .flatMap(each -> each
                        .function()
                        .difference()
                        .map(text -> Finding.difference(text).onlyIf(input -> canDiffer(each, input)))
                        .stream());
        return Stream.concat(problems.distinct().map(Finding::problem), differences)
                .toList();
    }

    /** A is a field of the input, or the result of another calculation. */
    private boolean canDiffer(Calculation calculation, Schema input) {
        Schema all = input.plus(calculations.stream()
                .filter(each -> !each.name().isEmpty())
                .map(Calculation::field)
                .toList());
        int a = all.indexOf(calculation.a());
        return a < 0 || calculation.function().differsFor(all.field(a).type());
    }

    @Override
    public Operator open(StepContext context) {
        Functions functions = Functions.of(context.variables());
        Supplier<FileFunctions> files = () -> new FileFunctions(context::locate, failIfNoFile);
        if (!readsFiles()) {
            return Operator.mapping(input -> new BoundCalculator(this, input, functions, files));
        }
        // Reading blocks, and a whole batch of files may not fit in memory.
        return Operator.inOrder((in, out) -> {
            BoundCalculator calculator = null;
            for (Batch rows = in.next(); rows != null; rows = in.next()) {
                calculator =
                        calculator == null ? new BoundCalculator(this, rows.schema(), functions, files) : calculator;
                for (int row = 0; row < rows.size(); row++) {
                    Batch one = rows.slice(row, row + 1);
                    RowErrors errors = new RowErrors();
                    out.emit(one, calculator.apply(one, errors), errors);
                }
            }
        });
    }

    private boolean readsFiles() {
        return calculations.stream()
                .anyMatch(calculation -> calculation.function().readsFile());
    }
}
