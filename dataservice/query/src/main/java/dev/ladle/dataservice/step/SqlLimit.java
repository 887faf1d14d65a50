package dev.ladle.dataservice.step;

import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;

@Step(
        id = "SqlLimit",
        title = "SQL limit",
        folder = Folder.FLOW,
        help = "Passes on a stretch of the rows. The steps before it then end early, unless they write.")
public record SqlLimit(
        @Setting(tag = "offset", label = "Rows to skip") long offset,

        @Setting(tag = "limit", label = "Rows to pass on", initial = "100", help = "Below 0 for all that follow.")
        long limit)
        implements StepSettings {

    public static final long ALL = -1;

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public Operator open(StepContext context) {
        return Operator.inOrder((in, out) -> {
            long toSkip = offset;
            long wanted = limit < 0 ? Long.MAX_VALUE : limit;
            while (wanted > 0) {
                Batch rows = in.next();
                if (rows == null) {
                    return;
                }
                int from = Math.clamp(toSkip, 0, rows.size());
                int count = Math.clamp(wanted, 0, rows.size() - from);
                toSkip -= from;
                wanted -= count;
                out.emit(rows.slice(from, from + count));
            }
            in.abandon();
        });
    }
}
