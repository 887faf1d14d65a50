package dev.ladle.engine.run;

import dev.ladle.engine.cluster.ClusterRunner;
import dev.ladle.engine.cluster.ClusterSchema;
import dev.ladle.engine.cluster.Placement;
import dev.ladle.engine.cluster.Stage;
import dev.ladle.engine.plugin.Plugins;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.variable.Variables;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The stages of a clustered run. Their steps keep their copies and hops here, and get stand-ins as operators. */
final class Clustering {
    private final Map<String, Stage> stageOfStep = new HashMap<>();
    private final Run run;
    private final ClusterRunner.Cluster cluster;

    private record Key(String lastStep, int copy) {}

    private Clustering(Run run, Placement placement, ClusterRunner.Cluster cluster) {
        this.run = run;
        this.cluster = cluster;
        for (Stage stage : placement.stages()) {
            stage.members().forEach(member -> stageOfStep.put(member.step(), stage));
        }
    }

    /** Null if no step can be spread. */
    static @Nullable Clustering connect(Run run, String given, Variables variables) throws InterruptedException {
        String master = ClusterSchema.masterOf(run.document(), given, variables);
        Placement placement = Placement.of(run.document(), variables);
        placement.describe().forEach(line -> run.log().basic("Placement: " + line));
        if (placement.stages().isEmpty()) {
            run.log().minimal("No step can be spread, so " + master + " is not used.");
            return null;
        }
        ClusterRunner.Cluster cluster =
                Plugins.installed().service(ClusterRunner.class).connect(master, variables);
        run.log().basic("Connected to " + master);
        return new Clustering(run, placement, run.shared.get(cluster, ClusterRunner.Cluster.class, () -> cluster));
    }

    Optional<Operator> standInFor(StepCopy copy) {
        return Optional.ofNullable(stageOfStep.get(copy.name()))
                .map(stage -> run.shared
                        .get(new Key(stage.step(), copy.number), StageRun.class, () -> new StageRun(stage))
                        .standIn(copy, cluster));
    }
}
