package dev.ladle.steps.input;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.StepContext;
import dev.ladle.steps.files.SplitsFiles;
import dev.ladle.steps.parquet.ParquetSource;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** Divides a Parquet file among a cluster's tasks, by its row groups. */
record ParquetCutter(ParquetInput settings) implements SplitsFiles.Cutter {

    @Override
    public List<RowGroups> cut(StepContext context, Location file, long bytes) throws IOException {
        try (ParquetSource source = new ParquetSource(file, List.of(), Conversions.of(context.variables()))) {
            long[] sizes = source.groupBytes();
            List<RowGroups> stretches = new ArrayList<>();
            int from = 0;
            long taken = 0;
            for (int group = 0; group < sizes.length; group++) {
                if (taken >= bytes) {
                    stretches.add(new RowGroups(from, group));
                    from = group;
                    taken = 0;
                }
                taken += sizes[group];
            }
            stretches.add(new RowGroups(from, sizes.length));
            return stretches;
        }
    }

    @Override
    public Operator open(StepContext context, Location file, Serializable groups) {
        return Operator.inOrder((_, out) -> settings.read(List.of(file), (RowGroups) groups, context, out));
    }
}
