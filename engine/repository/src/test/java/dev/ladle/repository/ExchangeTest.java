package dev.ladle.repository;

import static dev.ladle.repository.Samples.LOAD;
import static dev.ladle.repository.Samples.connection;
import static dev.ladle.repository.Samples.flow;
import static dev.ladle.repository.Samples.paths;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.database.Connections;
import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.variable.Secrets;
import dev.ladle.engine.variable.Variables;
import dev.ladle.repository.exchange.Export;
import dev.ladle.repository.exchange.Import;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ExchangeTest {
    private static final String EXPORT =
            """
            <?xml version="1.0" encoding="ISO-8859-1"?>
            <repository>
            <transformations>
              <transformation><info><name>load</name><directory>&#x2f;sales</directory><description>é &lt;a&gt;&#xd;
            b</description></info>%s%s<step xsi:type="x"><sql><![CDATA[a < b]]></sql></step></transformation>
              <transformation><info><name>a/b</name></info></transformation>
            </transformations>
            <jobs><job><name>nightly</name><directory>/</directory>%1$s%s</job></jobs>
            </repository>""".formatted(connection("Shop", "shop"), connection("Log", "one"), connection("Log", "two"));

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void importsKettlesExportAndItsOwn(Samples.Type type) throws IOException {
        Session session = type.open(folder);
        Path file = Files.writeString(folder.resolve("export.xml"), EXPORT, ISO_8859_1);
        assertThat(Import.read(session, file, ItemPath.ROOT, false).skipped())
                .satisfiesExactly(
                        first -> assertThat(first).contains("'a/b'"),
                        second -> assertThat(second).contains("Log differs"));
        assertThat(paths(session)).containsExactly("/sales", "/nightly.kjb", "/Shop.kdb", "/sales/load.ktr");
        assertThat(Import.read(session, file, ItemPath.ROOT, false).unchanged()).isEqualTo(3);

        Connections.of(session.open(LOAD), Variables.NONE).share(connection("Shop", "moved"));
        assertThat(Export.write(session, LOAD.folder(), file)).isEqualTo(1);
        Session copy = Session.of(Repositories.at(folder.resolve("copy.db")));
        Import.read(copy, file, ItemPath.ofFolder("/in"), false);
        Document imported = copy.open(ItemPath.of(ItemKind.TRANSFORMATION, "/in/sales/load"));
        assertThat(imported.description()).isEqualTo("é <a>\r\nb");
        assertThat(imported.root().text("step/sql")).isEqualTo("a < b");
        assertThat(Connections.of(imported, Variables.NONE).require("Shop").database())
                .isEqualTo("moved");
    }

    @Test
    void anExportThatIsCutShortImportsNothing() throws IOException {
        Session session = Samples.Type.STORE.open(folder);
        Path file = Files.writeString(folder.resolve("export.xml"), EXPORT.substring(0, EXPORT.indexOf("</jobs>")));
        assertThatThrownBy(() -> Import.read(session, file, ItemPath.ROOT, false))
                .hasMessageContaining("export.xml");
        assertThat(paths(session)).isEmpty();
        assertThatThrownBy(() -> Export.write(
                        session, ItemPath.ROOT, session.repository().localPath().orElseThrow()))
                .hasMessageContaining("the repository itself");
    }

    @Test
    void replacesOnlyWhenAskedTo() throws IOException {
        Session files = Samples.Type.FOLDER.open(folder);
        Session store = Samples.Type.STORE.open(folder);
        files.save(flow("theirs"), LOAD, "");
        store.save(flow("mine"), LOAD, "");
        assertThat(Import.read(store, files.repository().localPath().orElseThrow(), ItemPath.ROOT, false)
                        .skipped())
                .containsExactly("There is already a transformation /sales/load.");
        assertThat(store.open(LOAD).description()).isEqualTo("mine");
        Import.read(store, files.repository().localPath().orElseThrow(), ItemPath.ROOT, true);
        assertThat(store.repository().read(LOAD).bytes())
                .isEqualTo(files.repository().read(LOAD).bytes());
        assertThat(store.repository().history(LOAD)).hasSize(2);
    }

    @Test
    void aTypedPasswordIsNeitherStoredNorExported() throws IOException {
        Session session = Samples.Type.STORE.open(folder);
        String variable = Secrets.hold("hunter2");
        Document stored = session.save(flow(""), LOAD, "");
        Connections.of(stored, Variables.NONE).share(connection("Shop", "shop").withText("password", variable));
        Path file = folder.resolve("export.xml");
        Export.write(session, ItemPath.ROOT, file);
        assertThat(file).content(UTF_8).contains(variable).doesNotContain("hunter2", Passwords.obfuscate("hunter2"));
        assertThat(Passwords.resolve(session.connections().getFirst().text("password"), Variables.NONE))
                .isEqualTo("hunter2");
    }
}
