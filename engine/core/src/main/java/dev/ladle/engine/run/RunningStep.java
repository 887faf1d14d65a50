package dev.ladle.engine.run;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.check.Fields;
import dev.ladle.engine.cluster.SharedSchemas;
import dev.ladle.engine.document.PartitionSchema;
import dev.ladle.engine.document.Partitioning;
import dev.ladle.engine.plugin.PluginContext;
import dev.ladle.engine.step.Opener;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A step in one run: its copies, one for each partition if it is partitioned, and the taps that listen to them. */
final class RunningStep {
    private static final int MOST_COPIES = 1024;

    final PlannedStep planned;
    final List<StepCopy> copies = new ArrayList<>();
    final List<RunOptions.Tap> taps = new CopyOnWriteArrayList<>();

    private final Run run;
    private final @Nullable Operator replacement;
    private List<String> partitionIds = List.of();

    RunningStep(Run run, PlannedStep planned, @Nullable Operator replacement) {
        this.run = run;
        this.planned = planned;
        this.replacement = replacement;
    }

    void createCopies(Variables variables) {
        if (isPartitioned()) {
            partitionIds = partitionIds(variables);
        }
        int count = isPartitioned()
                ? partitionIds.size()
                : count("number of copies", planned.node().copies(), variables);
        for (int copy = 0; copy < (isReplaced() ? 1 : count); copy++) {
            Map<String, String> own = new HashMap<>();
            own.put("Internal.Step.Name", planned.name());
            own.put("Internal.Step.CopyNr", Integer.toString(copy));
            own.put("Internal.Step.Unique.Number", Integer.toString(copy));
            own.put("Internal.Step.Unique.Count", Integer.toString(count));
            if (isPartitioned()) {
                own.put("Internal.Step.Partition.ID", partitionIds.get(copy));
                own.put("Internal.Step.Partition.Number", (copy < 10 ? "0" : "") + copy);
            }
            Excerpt excerpt = run.options().excerpt();
            if (excerpt != null) {
                own.putAll(excerpt.variables());
                own.put("Internal.Step.Name", planned.name());
            }
            copies.add(new StepCopy(run, this, copy, variables.with(own)));
        }
    }

    Operator open(StepCopy copy) throws Exception {
        if (replacement != null) {
            return replacement;
        }
        if (settings().traits().reach() == Traits.Reach.WRITES && run.options().preview()) {
            return unwritten(copy.context);
        }
        Opener opener = run.options().openers().getOrDefault(planned.name(), settings()::open);
        try (PluginContext _ = PluginContext.of(settings())) {
            // A step that the cluster runs opens here too, so that bad settings stop the run before a row moves.
            Operator opened = PluginContext.around(settings(), opener.open(copy.context));
            return run.supervisor.standInFor(copy).orElse(opened);
        }
    }

    boolean isReplaced() {
        return replacement != null;
    }

    /** A step that changes the outside world is given all of its rows, even if nobody wants its output. */
    boolean mustComplete() {
        return !isReplaced() && !run.options().preview() && settings().traits().writes();
    }

    Partitioning partitioning() {
        return planned.node().partitioning();
    }

    boolean isPartitioned() {
        return !partitioning().isNone();
    }

    Optional<String> partitionId(int copy) {
        return isPartitioned() ? Optional.of(partitionIds.get(copy)) : Optional.empty();
    }

    void tell(int copy, Port port, Batch rows) {
        for (RunOptions.Tap tap : taps) {
            if (tap.port() == port && tap.copy().orElse(copy) == copy) {
                synchronized (tap.listener()) {
                    tap.listener().accept(rows);
                }
            }
        }
    }

    private StepSettings settings() {
        return planned.settings().orElseThrow();
    }

    /** Fields that writing would have added, such as generated keys, are null. */
    private Operator unwritten(StepContext step) {
        Fields fields = Fields.of(step.transformation(), step.variables());
        Schema before = fields.input(planned.name());
        List<Field> added = fields.output(planned.name()).fields().stream()
                .filter(field -> before.indexOf(field.name()) < 0)
                .toList();
        return Operator.rowByRow(input -> {
            Schema output = input.plus(added);
            return (rows, out) -> out.emit(rows.plus(
                    output,
                    added.stream()
                            .map(field -> Column.repeat(field.type(), null, rows.size()))
                            .toArray(Column[]::new)));
        });
    }

    private List<String> partitionIds(Variables variables) {
        String name = partitioning().schema();
        PartitionSchema schema = SharedSchemas.withUsed(run.plan().transformation(), variables)
                .partitionSchema(name)
                .orElseThrow(() -> new LadleException("There is no partition schema '" + name + "'."));
        schema.flaw().ifPresent(flaw -> {
            throw new LadleException(flaw);
        });
        if (schema.dynamic()) {
            int count = count("number of partitions", schema.partitionsPerSlave(), variables);
            return IntStream.range(0, count).mapToObj(number -> "PDyn" + number).toList();
        }
        if (schema.ids().size() > MOST_COPIES) {
            throw new LadleException(
                    "The partition schema '" + name + "' needs from 1 to " + MOST_COPIES + " partitions.");
        }
        return schema.ids();
    }

    private static int count(String what, String setting, Variables variables) {
        String text = variables.expand(setting).strip();
        if (text.isEmpty()) {
            return 1;
        }
        int count = text.length() < 9 && text.chars().allMatch(Character::isDigit) ? Integer.parseInt(text) : 0;
        if (count < 1 || count > MOST_COPIES) {
            throw new LadleException("The " + what + " is '" + text + "'; it must be from 1 to " + MOST_COPIES + ".");
        }
        return count;
    }
}
