package dev.ladle.steps.flow;

import dev.ladle.engine.memory.BatchQueue;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.steps.transform.SpillFolder;

@Step(
        id = "BlockingStep",
        title = "Blocking step",
        folder = Folder.FLOW,
        inert = {"prefix", "cache_size", "compress"},
        help = "Passes nothing on until its input has ended; then the last row, or all.")
public record BlockingStep(
        @Setting(tag = "pass_all_rows", label = "Pass all rows")
        boolean all,

        @Setting(
                tag = "directory",
                label = "Temporary folder",
                kind = Kind.FOLDER,
                appliesIf = "all",
                help = SpillFolder.HELP)
        String directory)
        implements PassesValues {

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public Operator open(StepContext context) {
        SpillFolder.use(all ? directory : "", context);
        return Operator.inOrder((in, out) -> {
            BatchQueue held = new BatchQueue(context.memory());
            Batch last = null;
            for (Batch rows : in) {
                last = rows;
                if (all) {
                    held.add(rows);
                }
            }
            held.forEach(out::emit);
            if (!all && last != null) {
                out.emit(last.slice(last.size() - 1, last.size()));
            }
        });
    }

    @Override
    public boolean treatsRowsAlone() {
        return all;
    }
}
