package dev.ladle.plugins.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.cluster.ClusterSchema;
import dev.ladle.engine.cluster.Placement;
import dev.ladle.engine.cluster.Stage;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.PutClusterSchema;
import dev.ladle.engine.edit.RemoveClusterSchema;
import dev.ladle.engine.variable.Variables;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlacementTest {
    private static List<String> ways(Transformation flow) {
        return Placement.of(flow, Variables.NONE).places().entrySet().stream()
                .map(place -> place.getKey() + " " + place.getValue().way().label())
                .toList();
    }

    private static List<List<String>> stages(Transformation flow) {
        return Placement.of(flow, Variables.NONE).stages().stream()
                .map(stage -> stage.members().stream().map(Stage::step).toList())
                .toList();
    }

    private static String reason(Transformation flow, String step) {
        return Placement.of(flow, Variables.NONE).places().get(step).describe();
    }

    @Test
    void aFileWithNoMarksIsPlacedByItsSteps() {
        Transformation flow = new Flow()
                .customers()
                .orders(false)
                .filter("", "")
                .lookUp("Find")
                .sort("city", true)
                .group("MemoryGroupBy", "name", "SUM", "price")
                .write()
                .build();

        assertThat(ways(flow))
                .containsExactly(
                        "Customers split",
                        "Orders split",
                        "Filter spread",
                        "Find broadcast",
                        "Sort city range shuffle",
                        "Group key shuffle",
                        "Write driver");
        assertThat(stages(flow))
                .containsExactly(List.of("Customers"), List.of("Orders", "Filter", "Find", "Sort city", "Group"));
    }

    @Test
    void onlyMarkedStepsAreSpreadOnceOneIsMarkedAndNeverAWriter() {
        Transformation flow = new Flow()
                .orders(false)
                .filter("", "")
                .sort("city", true)
                .write()
                .build();

        assertThat(ways(Flow.marked(flow, List.of("Filter", "Write"))))
                .containsExactly("Orders driver", "Filter spread", "Sort city driver", "Write driver");
    }

    @Test
    void whatCannotBeProvedSafeStaysOnTheDriverAndSaysWhy() {
        Transformation flow = new Flow()
                .orders(false)
                .then("Random", "RandomValue", "")
                .then("Idle", "Dummy", "")
                .then("Number", "Sequence", "<valuename>n</valuename>")
                .then("Copies", "Dummy", "<copies>2</copies>")
                .group("MemoryGroupBy", "city", "AVERAGE", "customer")
                .build();

        assertThat(stages(flow)).containsExactly(List.of("Orders"));
        assertThat(reason(flow, "Random")).contains("other values");
        assertThat(reason(flow, "Idle")).contains("cost more");
        assertThat(reason(flow, "Number")).contains("one ordered stream");
        assertThat(reason(flow, "Copies")).contains("copies");
        assertThat(reason(flow, "Group")).contains("depends on all groups");
    }

    @Test
    void aStageEndsWhereRowsAreDealtOut() {
        Transformation flow = new Flow()
                .orders(false)
                .sort("city", true)
                .from("Orders")
                .sort("price", true)
                .build();

        assertThat(stages(flow)).containsExactly(List.of("Orders"), List.of("Sort city"), List.of("Sort price"));
    }

    @Test
    void aSchemaForCarteKeepsItsSlavesWhenItGetsAMasterAndAName() {
        Transformation carte = Transformation.parse("""
                <transformation><info><clusterschemas><clusterschema><name>old</name>
                <slaveservers><name>a</name><name>b</name></slaveservers></clusterschema></clusterschemas></info>
                <step><name>s</name><type>Dummy</type><cluster_schema>old</cluster_schema></step></transformation>""");
        assertThatThrownBy(() -> ClusterSchema.masterOf(carte, "old", Variables.NONE))
                .hasMessageContaining("names no Spark master");

        Transformation named = new PutClusterSchema("old", "new one", "${M}").applyTo(carte);

        assertThat(ClusterSchema.allIn(named)).containsExactly(new ClusterSchema("new one", "${M}", List.of("a", "b")));
        assertThat(named.requireStep("s").clusterSchema()).isEqualTo("new one");
        assertThat(ClusterSchema.masterOf(named, "New One", Variables.NONE.with("M", "local[2]")))
                .isEqualTo("local[2]");
        Transformation removed = new RemoveClusterSchema("new one").applyTo(named);
        assertThat(removed.root().source()).doesNotContain("new one");
    }
}
