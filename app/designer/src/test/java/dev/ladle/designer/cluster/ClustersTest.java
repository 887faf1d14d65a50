package dev.ladle.designer.cluster;

import static dev.ladle.designer.window.Waiting.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.canvas.model.Graph;
import dev.ladle.canvas.model.Tone;
import dev.ladle.designer.run.Runner;
import dev.ladle.designer.window.WindowUser;
import dev.ladle.engine.cluster.ClusterSchema;
import dev.ladle.engine.cluster.Place;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.run.RunResult;
import dev.ladle.picture.Diagram;
import dev.ladle.picture.Overlay;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;

class ClustersTest extends WindowUser {
    private static final String FLOW = """
            <transformation><info><name>flow</name>%s</info>
            <order><hop><from>Rows</from><to>Sort</to></hop><hop><from>Sort</from><to>Log</to></hop></order>
            <step><name>Rows</name><type>RowGenerator</type><limit>3</limit>
            <fields><field><name>text</name><type>String</type><nullif>a</nullif></field></fields>
            <GUI><xloc>80</xloc><yloc>80</yloc></GUI></step>
            <step><name>Sort</name><type>SortRows</type><fields><field><name>text</name></field></fields>
            <GUI><xloc>240</xloc><yloc>80</yloc></GUI></step>
            <step><name>Log</name><type>WriteToLog</type><cluster_schema>%s</cluster_schema>
            <GUI><xloc>400</xloc><yloc>80</yloc></GUI></step></transformation>""";
    private static final String FOR_CARTE = """
            <clusterschemas><clusterschema><name>carte</name>
            <slaveservers><name>one</name><name>two</name></slaveservers></clusterschema></clusterschemas>""";

    @Test
    void markingAStepMakesTheFirstSchemaAndShowsThePlacement() throws IOException {
        open(Files.writeString(folder.resolve("flow.ktr"), FLOW.formatted("", "")));
        choose(at("Sort"), "Clusters…");
        enter("#name", "big");
        enter("#master", "local[2]");
        pressButton("#ok");

        await(() -> placement().containsKey("Sort"));
        assertThat(flow().requireStep("Sort").clusterSchema()).isEqualTo("big");
        assertThat(placement().get("Sort").describe()).isEqualTo("range shuffle: by text");
        click("View");
        assertThat((Node) shown("big")).isNotNull();
        pictures("#view-tree", "placement");

        choose(at("Sort"), "Clusters…");
        enter("#schema", "");
        pictures("#schema", "step-clusters");
        pressButton("#ok");
        await(() -> placement().isEmpty());
        assertThat(flow().requireStep("Sort").isClustered()).isFalse();
    }

    /** Its one marked step cannot be spread, so the run needs no Spark. */
    @Test
    void aSchemaForCarteAsksForItsMasterWhenItIsFirstRunOn() throws IOException {
        open(Files.writeString(folder.resolve("flow.ktr"), FLOW.formatted(FOR_CARTE, "carte")));
        chooseInMenuBar("Run Options…");
        pressButton("#clustered");
        pictures("#clustered", "run-clustered");
        pressButton("#ok");
        enter("#master", "local[2]");
        pictures("#master", "cluster-schema");
        pressButton("#ok");

        Runner runner = desk.editor().runner();
        await(() -> !runner.history().isEmpty());
        assertThat(runner.history().getFirst().status()).isEqualTo(RunResult.Status.SUCCEEDED);
        assertThat(runner.progress().getValue().log())
                .anyMatch(line -> line.text().contains("local[2] is not used"));
        assertThat(ClusterSchema.allIn(flow()))
                .containsExactly(new ClusterSchema("carte", "local[2]", List.of("one", "two")));
    }

    @Test
    void aRunsCaptionDoesNotHideTheStepsPlace() {
        Graph graph = new Overlay()
                .state("Sort", Tone.WARNING, "slowest")
                .on(Diagram.of(Transformation.parse(FLOW.formatted("", ""))).graph());

        Graph placed = PlacementOverlay.on(graph, Map.of("Sort", new Place(Place.Way.RANGE_SHUFFLE, "")));

        assertThat(placed.nodes().stream()
                        .flatMap(node -> node.badges().stream())
                        .map(badge -> badge.text()))
                .containsExactly("range shuffle: slowest");
    }

    private Map<String, Place> placement() {
        return desk.editor().inspection().getValue().placement();
    }
}
