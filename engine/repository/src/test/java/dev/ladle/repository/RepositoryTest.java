package dev.ladle.repository;

import static dev.ladle.repository.Samples.LOAD;
import static dev.ladle.repository.Samples.connection;
import static dev.ladle.repository.Samples.described;
import static dev.ladle.repository.Samples.flow;
import static dev.ladle.repository.Samples.paths;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.call.FlowReference;
import dev.ladle.engine.call.Flows;
import dev.ladle.engine.cluster.ClusterSchema;
import dev.ladle.engine.cluster.SharedSchemas;
import dev.ladle.engine.database.Connections;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.PartitionSchema;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.run.Preview;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.variable.RunVariables;
import dev.ladle.engine.variable.Variables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RepositoryTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void aSaveOverANewerRevisionIsRefused(Samples.Type type) throws IOException {
        Session session = type.open(folder);
        Document first = session.save(flow("one"), LOAD, "");
        assertThat(first.name()).isEqualTo("load");
        Document second = session.save(described(first, "two"), LOAD, "");
        assertThatThrownBy(() -> session.save(described(first, "stale"), LOAD, ""))
                .isInstanceOf(Conflict.class)
                .hasMessageContaining("after you opened it");
        assertThatThrownBy(() -> session.save(flow("other"), LOAD, ""))
                .hasMessage("There is already a transformation /sales/load.");
        assertThat(type.open(folder).open(LOAD)).isEqualTo(second);
        session.repository().trash(LOAD);
        assertThatThrownBy(() -> session.save(second, LOAD, "")).hasMessageContaining("moved or trashed");
        assertThat(paths(session)).containsExactly("/sales");
    }

    @ParameterizedTest
    @EnumSource
    void movesTrashesAndRecovers(Samples.Type type) throws IOException {
        Session session = type.open(folder);
        Repository repository = session.repository();
        session.save(flow("one"), LOAD, "");
        ItemPath renamed = ItemPath.of(ItemKind.TRANSFORMATION, "/sales/it's \"new\"");
        ItemPath moved = ItemPath.ofFolder("/old/sales");
        repository.move(LOAD, renamed);
        assertThat(session.open(renamed).name()).isEqualTo("it's \"new\"");
        session.save(flow("two"), LOAD, "");
        assertThatThrownBy(() -> repository.move(renamed, LOAD)).isInstanceOf(Conflict.class);
        assertThatThrownBy(() -> repository.move(LOAD.folder(), ItemPath.ofFolder("/sales/in")))
                .hasMessageContaining("into itself");
        repository.move(LOAD.folder(), moved);
        repository.trash(moved);
        assertThat(paths(session)).containsExactly("/old");
        Trashed trashed = repository.trashed().getFirst();
        repository.createFolder(moved);
        assertThatThrownBy(() -> repository.recover(trashed)).isInstanceOf(Conflict.class);
        repository.trash(moved.folder());
        repository.recover(trashed);
        repository.emptyTrash();
        assertThat(repository.trashed()).isEmpty();
        assertThat(paths(session))
                .containsExactly("/old", "/old/sales", "/old/sales/it's \"new\".ktr", "/old/sales/load.ktr");
    }

    @ParameterizedTest
    @EnumSource
    void aDocumentSeesItsRepository(Samples.Type type) throws IOException {
        Session session = type.open(folder);
        Document own = flow("");
        Document caller = session.save(own.withRoot(own.root().plus(connection("Shop", "own"))), LOAD, "");
        Variables variables = RunVariables.of(caller, Variables.NONE, Map.of());
        Connections connections = Connections.of(caller, variables);
        connections.share(connection("shop", "first"));
        connections.share(connection("Shop", "shared"));
        assertThat(connections.require("Shop").database()).isEqualTo("shared");
        connections.stopSharing("SHOP");
        assertThat(connections.require("Shop").database()).isEqualTo("own");

        Flows flows = Flows.inFiles();
        Environment environment = Environment.of(caller, variables);
        ItemPath called = ItemPath.of(ItemKind.TRANSFORMATION, "/sales/sub");
        for (FlowReference reference : List.of(
                new FlowReference(true, "", "${Internal.Transformation.Repository.Directory}", "sub", ".ktr"),
                new FlowReference(false, "${Internal.Entry.Current.Directory}/../sales/sub.ktr", "", "", ".ktr"),
                new FlowReference(true, "", "", "sub", ".ktr"))) {
            session.saveOver(flow(reference.toString()), called, "");
            assertThat(flows.document(reference, environment).description()).isEqualTo(reference.toString());
        }
        assertThatThrownBy(() -> flows.job(new FlowReference(true, "", "/sales", "sub", ".kjb"), environment))
                .hasMessageContaining("no job /sales/sub in the repository");
        Path file = folder.resolve("plain.ktr");
        KettleFiles.save(flow("plain"), file);
        assertThat(flows.document(new FlowReference(false, file.toString(), "", "", ".ktr"), environment)
                        .origin())
                .isPresent();
    }

    @Test
    void restoringAddsARevision() throws IOException {
        Session session = Samples.Type.STORE.open(folder);
        session.save(described(session.save(flow("one"), LOAD, "First"), "two"), LOAD, "Second");
        session.restore(LOAD, 1);
        assertThat(session.open(ItemPath.of(ItemKind.TRANSFORMATION, "SALES/Load"))
                        .description())
                .isEqualTo("one");
        assertThat(session.repository().history(LOAD))
                .extracting(revision -> revision.number() + " " + revision.author() + " " + revision.comment())
                .containsExactly("3 ada Restored revision 1", "2 ada Second", "1 ada First");
        assertThatThrownBy(() -> session.repository().move(LOAD.folder(), ItemPath.ofFolder("/SALES/in")))
                .hasMessageContaining("into itself");
    }

    @Test
    void theSchemasOfKettlesFileRepositoryServeItsTransformations() throws Exception {
        Path root = Files.createDirectory(folder.resolve("kettle"));
        Files.writeString(root.resolve("load.ktr"), "<transformation><info><name>load</name></info></transformation>");
        Files.writeString(
                root.resolve("four.kps"),
                "<partitionschema><name>four</name><dynamic>Y</dynamic><partitions_per_slave>4</partitions_per_slave></partitionschema>");
        Files.writeString(root.resolve("big.kcs"), "<clusterschema><name>big</name></clusterschema>");
        Transformation flow =
                (Transformation) Session.of(Repositories.at(root)).open(ItemPath.of(ItemKind.TRANSFORMATION, "/load"));
        Variables variables = Variables.NONE.with(Map.of(
                "KETTLE_SHARED_OBJECTS",
                folder.resolve("none.xml").toString(),
                ClusterSchema.DEFAULT_MASTER,
                "local[3]"));

        assertThat(SharedSchemas.withAll(flow, variables).partitionSchemas())
                .containsExactly(new PartitionSchema("four", List.of(), true, "4"));
        assertThat(ClusterSchema.masterOf(flow, "big", variables)).isEqualTo("local[3]");
    }

    @Test
    void noPathLeadsOutside() {
        assertThat(ItemPath.ofFolder("a//b/./../c\\d")).hasToString("/a/c/d");
        assertThatThrownBy(() -> ItemPath.ofFolder("/a/../../etc")).hasMessageContaining("'..' cannot be a name");
        assertThatThrownBy(() -> ItemPath.ROOT.child(ItemKind.JOB, "a/b")).hasMessageContaining("cannot be a name");
    }

    @Test
    void opensAStoreOfVersion1AndRefusesOtherFiles() throws Exception {
        Path file = folder.resolve("old.db");
        execute(file, Files.readString(Path.of("src/test/resources/store-version-1.sql")));
        Session session = Session.of(Repositories.at(file));
        session.repository().recover(session.repository().trashed().getFirst());
        session.save(described(session.open(LOAD), "newer"), LOAD, "Today");
        assertThat(paths(session)).containsExactly("/sales", "/Shop.kdb", "/sales/nightly.kjb", "/sales/load.ktr");
        assertThat(session.repository().history(LOAD))
                .extracting(Revision::comment)
                .containsExactly("Today", "Größer", "First try");

        execute(file, "PRAGMA user_version = 99");
        assertThatThrownBy(() -> Repositories.at(file)).hasMessageContainingAll("schema version 99", "newer Ladle");
        assertThatThrownBy(() -> session.open(LOAD)).hasMessageContaining("schema version 99");
        Path foreign = folder.resolve("shop.db");
        execute(foreign, "CREATE TABLE orders (id)");
        assertThatThrownBy(() -> Repositories.at(foreign)).hasMessageContaining("is not a Ladle repository");
        Path text = Files.writeString(folder.resolve("notes.txt"), "My notes");
        assertThatThrownBy(() -> Repositories.at(text)).hasMessageContaining("is not a Ladle repository");
        assertThat(text).hasContent("My notes");
    }

    @Test
    void readsKettlesListOfRepositories() throws IOException {
        Path list = Files.writeString(folder.resolve("repositories.xml"), """
                <repositories>
                  <repository><id>KettleFileRepository</id><name>Files</name><base_directory>%s</base_directory><read_only>Y</read_only></repository>
                  <repository><id>KettleDatabaseRepository</id><name>MGR</name><connection>db</connection></repository>
                </repositories>""".formatted(
                        Samples.Type.FOLDER.place(folder).toUri()));
        Repositories known = new Repositories(folder.resolve("home"), list);
        assertThatThrownBy(() -> known.open("files").createFolder(LOAD.folder()))
                .hasMessageContaining("read-only");
        assertThatThrownBy(() -> known.open("MGR")).hasMessageContaining("-exprep");
        assertThatThrownBy(() -> known.open("Nope")).hasMessageContaining("Files, MGR, default");
        known.create("MGR", "", Optional.empty());
        assertThat(known.open("MGR").keepsHistory()).isTrue();
        assertThat(known.open("default").localPath().orElseThrow())
                .isEqualTo(folder.resolve("home/repository.db"))
                .exists();
    }

    @Test
    void theStepListsWhatIsThere() throws IOException {
        Session session = Samples.Type.STORE.open(folder);
        session.save(flow("Loads"), LOAD, "");
        session.save(flow(""), LOAD.folder().child(ItemKind.TRANSFORMATION, "skip me"), "");
        Transformation listing = (Transformation)
                session.save(Transformation.parse("""
                <transformation><step><name>Names</name><type>GetRepositoryNames</type><object_type>All</object_type>
                <rownum>Y</rownum><rownum_field>n</rownum_field><file><directory>/</directory><name_mask/>
                <exclude_name_mask>skip.*</exclude_name_mask><include_subfolders>Y</include_subfolders></file></step></transformation>"""), ItemPath.of(ItemKind.TRANSFORMATION, "listing"), "");
        Batch rows =
                Preview.of(listing, "Names", 10, RunOptions.defaults()).await().rows();
        assertThat(rows.size()).isEqualTo(2);
        assertThat(rows.row(1))
                .startsWith("/sales/load", "/sales", "load", "transformation")
                .contains("ada")
                .endsWith("Loads", 2L);
    }

    private static void execute(Path file, String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement statement = connection.createStatement()) {
            statement.executeUpdate(sql);
        }
    }
}
