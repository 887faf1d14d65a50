package dev.ladle.steps.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.check.Checks;
import dev.ladle.engine.cluster.SharedSchemas;
import dev.ladle.engine.database.ConnectionXml;
import dev.ladle.engine.database.DatabaseConnection;
import dev.ladle.engine.database.DatabasePartition;
import dev.ladle.engine.document.PartitionSchema;
import dev.ladle.engine.document.Partitioning;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.PutPartitionSchema;
import dev.ladle.engine.edit.SetPartitioning;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.settings.Form;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PartitionsTest {
    private static final PartitionSchema TWO = new PartitionSchema("two", List.of("a", "b"), false, "");
    private static final Partitioning MIRRORED = new Partitioning(Partitioning.MIRROR, "two", "");

    private final Transformation flow = new PutPartitionSchema("", TWO).applyTo(Transformation.parse("""
            <transformation>
              <order><hop><from>rows</from><to>first</to><enabled>Y</enabled></hop>
                <hop><from>first</from><to>second</to><enabled>Y</enabled></hop></order>
              <step><name>rows</name><type>DataGrid</type><fields><field><name>id</name><type>Integer</type></field></fields>
                <data><line><item>1</item></line></data></step>
              <step><name>first</name><type>Dummy</type></step>
              <step><name>second</name><type>Dummy</type>
                <partitioning><method>Mirror</method><schema_name>TWO</schema_name><field_name>left over</field_name></partitioning>
              </step>
            </transformation>"""));

    @Test
    void mirroredRowsStayInTheirPartitionHoweverTheSchemaIsSpelt() {
        assertThat(rowsOfSecond(new SetPartitioning("first", MIRRORED).applyTo(flow), Variables.NONE))
                .isEqualTo(2);
    }

    @Test
    void aSharedSchemaBeatsTheFilesOwn(@TempDir Path folder) throws Exception {
        Path shared = Files.writeString(folder.resolve("shared.xml"), """
                <sharedobjects><partitionschema>
                  <name>two</name><dynamic>Y</dynamic><partitions_per_slave>5</partitions_per_slave>
                </partitionschema></sharedobjects>""");
        assertThat(rowsOfSecond(flow, Variables.NONE.with("KETTLE_SHARED_OBJECTS", shared.toString())))
                .isEqualTo(5);
    }

    @Test
    void theChecksKnowASchemaThatIsOnlyShared(@TempDir Path folder) throws Exception {
        Path shared = Files.writeString(folder.resolve("shared.xml"), """
                <sharedobjects>
                  <partitionschema><name>far</name><partition><id>a</id></partition></partitionschema>
                  <partitionschema><name>idle</name><partition><id>a</id></partition></partitionschema>
                </sharedobjects>""");
        Variables variables = Variables.NONE.with("KETTLE_SHARED_OBJECTS", shared.toString());
        Transformation using =
                new SetPartitioning("second", new Partitioning(Partitioning.MIRROR, "FAR", "")).applyTo(flow);

        Transformation complete = SharedSchemas.withUsed(using, variables);

        assertThat(complete.partitionSchemas())
                .extracting(PartitionSchema::name)
                .containsExactly("two", "far");
        assertThat(Checks.of(complete, variables).problems()).isEmpty();
    }

    @Test
    void aMissingSchemaOrFieldIsAProblem() {
        Transformation broken =
                new SetPartitioning("first", new Partitioning(Partitioning.REMAINDER, "three", "key")).applyTo(flow);
        assertThat(Checks.of(broken, Variables.NONE).problems())
                .containsExactly(
                        "first: There is no partition schema 'three'.",
                        "first: The rows from 'rows' have no field 'key' to partition by.");
    }

    @Test
    void aSchemaNeedsPartitionsAndANameOfItsOwn() {
        assertThatThrownBy(() -> new PutPartitionSchema("", TWO).applyTo(flow)).hasMessageContaining("already");
        assertThatThrownBy(() ->
                        new PutPartitionSchema("", new PartitionSchema("none", List.of(), false, "")).applyTo(flow))
                .hasMessageContaining("has no partitions");
        assertThat(new PutPartitionSchema("two", TWO).applyTo(flow).partitionSchemas())
                .containsExactly(TWO);
    }

    @Test
    void aConnectionsPartitionsAreKettlesAttributesAndMayHaveALogin() {
        Form form = Form.of(DatabaseConnection.class);
        DatabaseConnection plain = form.with(ConnectionXml.initial("db"), form.property("user"), "ada");
        DatabaseConnection settings = form.with(
                form.with(plain, form.property("partitioned"), true),
                form.property("partitions"),
                List.of(
                        new DatabasePartition("a", "north", "1", "one", "", ""),
                        new DatabasePartition("b", "south", "2", "other", "grace", "secret")));
        Element written = ConnectionXml.create(settings);
        assertThat(written.source()).contains("CLUSTER_HOSTNAME_1").doesNotContain("secret");
        assertThat(ConnectionXml.read(written)).isEqualTo(settings);
        assertThat(ConnectionXml.write(written, plain).source()).doesNotContain("CLUSTER_");
        assertThat(settings.inPartition("a"))
                .extracting(DatabaseConnection::host, DatabaseConnection::user)
                .containsExactly("north", "ada");
        assertThat(settings.inPartition("b").password()).isEqualTo("secret");
    }

    private static int rowsOfSecond(Transformation flow, Variables variables) {
        AtomicInteger count = new AtomicInteger();
        RunOptions options = RunOptions.defaults()
                .variables(variables)
                .tapping("second", Port.OUTPUT, rows -> count.addAndGet(rows.size()));
        assertThat(Plan.of(flow).start(options).await().failure()).isEmpty();
        return count.get();
    }
}
