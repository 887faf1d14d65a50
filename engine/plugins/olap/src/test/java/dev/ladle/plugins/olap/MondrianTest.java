package dev.ladle.plugins.olap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ladle.analysis.model.FactTable;
import dev.ladle.analysis.model.MondrianSchema;
import dev.ladle.engine.cube.Level;
import dev.ladle.engine.cube.Measure;
import dev.ladle.engine.cube.Model;
import dev.ladle.engine.database.Connections;
import dev.ladle.engine.database.DatabaseConnection;
import dev.ladle.engine.database.Dialect;
import dev.ladle.engine.database.TableDefinition;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import dev.ladle.plugins.TestFlow;
import dev.ladle.plugins.TestServer;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Against Debian's Mondrian, whose Sales cube is the one that a model exports. */
@Tag("slow")
@Timeout(60)
class MondrianTest {
    private static final String JARS =
            "mondrian olap4j eigenbase-properties eigenbase-resgen eigenbase-xom cup log4j-1.2"
                    + " commons-collections3 commons-dbcp commons-io commons-lang commons-logging commons-math commons-pool commons-vfs2"
                    + " servlet-api jetty9-http jetty9-io jetty9-security jetty9-server jetty9-servlet jetty9-util jetty9-xml";
    private static final Schema FACTS = Schema.of(
            Field.of("country", ValueType.STRING),
            Field.of("town", ValueType.STRING),
            Field.of("sold", ValueType.DATE),
            Field.of("amount", ValueType.INTEGER),
            Field.of("paid", ValueType.BOOLEAN));
    private static final Model MODEL = new Model(
            List.of(
                    new Level("Place", "country", Level.Part.WHOLE, ""),
                    new Level("Place", "town", Level.Part.WHOLE, ""),
                    Level.of("sold", Level.Part.YEAR),
                    Level.of("sold", Level.Part.QUARTER),
                    Level.of("sold", Level.Part.MONTH),
                    Level.of("sold", Level.Part.DAY),
                    Level.of("paid")),
            Stream.concat(
                            Stream.of(Measure.Aggregation.values()).map(kind -> Measure.of(kind, "amount")),
                            Stream.of(Measure.ROWS))
                    .toList());

    private static TestServer server;
    private static String url;

    @BeforeAll
    static void startServer(@TempDir Path folder) throws Exception {
        String libraries = TestServer.program("LADLE_TEST_MONDRIAN");
        for (String name : List.of("jetty.xml", "datasources.xml", "staff.xml", "facts.sql")) {
            Files.copy(MondrianTest.class.getResourceAsStream("/mondrian/" + name), folder.resolve(name));
        }
        Files.writeString(
                folder.resolve("sales.xml"),
                MondrianSchema.of("Sales", MODEL, FACTS, new FactTable(Dialect.STANDARD, "", "facts", field -> field)));
        try (Connection database =
                        DriverManager.getConnection("jdbc:hsqldb:file:" + folder.resolve("facts"), "SA", "");
                Statement statement = database.createStatement()) {
            for (String sql :
                    Files.readString(folder.resolve("facts.sql")).strip().split(";\\R", -1)) {
                statement.execute(sql);
            }
        }
        addCatalog(
                folder,
                "H2",
                "<database>" + folder.resolve("h2") + "</database>",
                "jdbc:h2:" + folder.resolve("h2") + ";JdbcUser=sa",
                "sa");
        addServer(folder, "POSTGRESQL", "postgres", "postgres", "");
        addServer(folder, "MARIADB", "ladle", "root", "?useMysqlMetadata=true");
        String classPath = Stream.concat(
                        Stream.of(JARS.split(" ", -1)).map(name -> libraries + "/" + name + ".jar"),
                        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                                .filter(jar -> Path.of(jar)
                                        .getFileName()
                                        .toString()
                                        .matches("(hsqldb|h2|postgresql|mariadb)-.*")))
                .collect(Collectors.joining(File.pathSeparator));
        int port = TestServer.freePort();
        url = "http://127.0.0.1:" + port + "/xmla";
        server = new TestServer(
                folder,
                TestServer.javaWith(classPath, "org.eclipse.jetty.xml.XmlConfiguration", "port=" + port, "jetty.xml"));
        server.awaitPort(port);
    }

    private static void addServer(Path folder, String type, String database, String user, String options)
            throws IOException {
        String port = System.getenv("LADLE_TEST_" + type + "_PORT");
        if (port != null) {
            addCatalog(
                    folder,
                    type,
                    "<server>127.0.0.1</server><port>%s</port><database>%s</database>".formatted(port, database),
                    "'jdbc:%s://127.0.0.1:%s/%s%s';JdbcUser=%s"
                            .formatted(type.toLowerCase(Locale.ROOT), port, database, options, user),
                    user);
        }
    }

    /** A catalog named after the type of database, exported from a Table output. Its table is made as the SQL button does. */
    private static void addCatalog(Path folder, String type, String place, String jdbc, String user)
            throws IOException {
        Transformation flow = Transformation.parse("""
                <transformation><connection><name>db</name><type>%s</type>%s<username>%s</username></connection>
                <step><name>Write</name><type>TableOutput</type><connection>db</connection><table>Cube_Facts</table></step>
                </transformation>""".formatted(type, place, user));
        DatabaseConnection connection = Connections.of(flow, Variables.NONE).require("db");
        connection.execute(
                Variables.NONE,
                "DROP TABLE IF EXISTS Cube_Facts;"
                        + TableDefinition.createTable(connection, Variables.NONE, "", "Cube_Facts", FACTS)
                        + ";INSERT INTO Cube_Facts (sold, amount) VALUES ('2024-03-01', 1), ('2025-05-02', 20), ('2025-05-02', 30), ('2025-05-04', 4), ('2025-11-03', 5)");
        Files.writeString(
                folder.resolve(type + ".xml"),
                MondrianSchema.of("Sales", MODEL, FACTS, FactTable.of(flow, "Write", Variables.NONE)));
        String catalog =
                "<Catalog name='Written%1$s'><DataSourceInfo>Provider=mondrian;Jdbc=%2$s</DataSourceInfo><Definition>file:%1$s.xml</Definition></Catalog>"
                        .formatted(type, jdbc);
        Path sources = folder.resolve("datasources.xml");
        Files.writeString(sources, Files.readString(sources).replace("</Catalogs>", catalog + "</Catalogs>"));
    }

    @AfterAll
    static void stop() {
        try (TestServer _ = server) {
            server = null;
        }
    }

    @Test
    void everyMeasureAndLevelOfAnExportedModelAnswers() {
        assertThat(grid("Sales", "select Measures.Members on 0 from Sales where (Place.France)"))
                .containsExactly(
                        "[Sum of amount],[Average of amount],[Minimum of amount],[Maximum of amount],[Count of amount],[Distinct count of amount],[Rows]",
                        "1,050.00,350.00,20.00,1,000.00,3,3,3");
        assertThat(
                        grid(
                                "Sales",
                                "select paid.Children on 0, {sold.[2025].[2].[5].Children, sold.[2025].[4].[11].Children} on 1 from Sales where Measures.[Rows]"))
                .containsExactly("Column0,Column1,Column2,Column3,[0],[1]", "2025,2,5,2,1,", ",,,4,,1", ",4,11,3,,1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"H2", "POSTGRESQL", "MARIADB"})
    void partsOfDatesAnswerFromTheTableThatIsWritten(String type) {
        assumeTrue(
                type.equals("H2") || System.getenv("LADLE_TEST_" + type + "_PORT") != null,
                "tools/servers has not started " + type);
        assertThat(
                        grid(
                                "Written" + type,
                                "select {Measures.[Sum of amount]} on 0, {sold.Children, sold.[2025].[2].[5].Children} on 1 from Sales"))
                .endsWith("2024,,,,1.00", "2025,,,,59.00", ",2,5,2,50.00", ",,,4,4.00");
    }

    @Test
    void headingsNameAncestorsAndAllOnlyWhereItIsAskedFor() {
        assertThat(
                        grid(
                                "",
                                "select {Measures.[Rows]} * {sold.[2024], sold.[2025].[2]} on 0, {Place.France.Children, Place.[Österreich].Children} on 1 from Sales"))
                .containsExactly(
                        "Column0,Column1,[Rows].[2024],[Rows].[2025].[2]",
                        "France,Lyon,1,",
                        ",Paris,,1",
                        "Österreich,A & [B],,1");
        assertThat(grid("Sales", "select {Measures.[Rows]} on 0, {Place.DefaultMember, Place.Many} on 1 from Sales"))
                .containsExactly("Column0,Column1,[Rows]", "All Places,,204", ",Many,200");
        assertThat(grid("Sales", "select {Measures.[Rows]} on 0, Place.Many.Children on 1 from Sales"))
                .hasSize(201)
                .contains("Many,T1001,1", ",T1200,1");
    }

    @Test
    void otherShapesOfHierarchiesAndQueries() {
        assertThat(grid("Staff", "select {Place.Top.Cy} on 0, {Boss.Ada.Bob.Cy, Boss.Ada} on 1 from Pay"))
                .containsExactly("Column0,Column1,Column2,[Top].[Cy]", "Ada,Bob,Cy,2", ",,,2");
        assertThat(
                        grid(
                                "Sales",
                                "with member Place.Two as '2' select {Measures.[Rows]} on 0, {Place.Two, Place.France} on 1 from Sales"))
                .containsExactly("Column0,[Rows]", "Two,2", "France,3");
        assertThat(grid("Sales", "select from Sales where Measures.[Rows]")).containsExactly("Column0", "204");
        assertThat(grid("Sales", "select {Measures.[Rows]} on 0, Filter(Place.Children, 1 = 0) on 1 from Sales"))
                .containsExactly("[Rows]");
    }

    @Test
    void aClientsValueStaysOneName() {
        RunOptions options = RunOptions.defaults().queryValues(Map.of("TOWN", "A & [B]"));
        assertThat(TestFlow.rows(options, step(url, "Sales", "select from Sales where Place.[Österreich].[${TOWN}]")))
                .containsExactly("4.00");
    }

    @Test
    void failuresSayWhy() {
        assertThat(failure(url, "Sales", "select {Place.Spain} on 0 from Sales"))
                .contains("Spain", "not found");
        assertThat(failure(url, "Other", "select from Sales")).contains("Other");
        assertThat(failure(
                        url, "Sales", "select paid.Children on 0, sold.Children on 1, Place.Children on 2 from Sales"))
                .contains("3 axes");
        assertThat(failure(url + "x", "Sales", "select from Sales")).contains("gave status 40");
    }

    private static List<String> grid(String catalog, String mdx) {
        Schema fields = new OlapInput(url, "", "", catalog, mdx, false)
                .discover(Environment.of(Transformation.parse("<transformation/>"), Variables.NONE));
        return Stream.concat(
                        Stream.of(String.join(",", fields.names())),
                        TestFlow.rows(RunOptions.defaults().batchSize(7), step(url, catalog, mdx)).stream())
                .toList();
    }

    private static String failure(String address, String catalog, String mdx) {
        return TestFlow.failure(RunOptions.defaults(), step(address, catalog, mdx));
    }

    private static String step(String address, String catalog, String mdx) {
        return "OlapInput <url>%s</url><catalog>%s</catalog><mdx>%s</mdx><variables_active>Y</variables_active>"
                .formatted(address, catalog, mdx);
    }
}
