package dev.ladle.plugins.hbase;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.variable.Variables;
import dev.ladle.plugins.TestFlow;
import dev.ladle.plugins.TestServer;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.NamespaceDescriptor;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.util.Bytes;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
@Timeout(90)
class HBaseTest {
    private static final String MAPPING = mapping(
            "id",
            "Integer",
            "name a name String",
            "stock a n Long",
            "price b price Float",
            "sold b sold Date",
            "open b open Boolean");
    private static final String GOODS = grid(
            "id:Integer name:String stock:Integer price:String sold:Date open:Boolean",
            "7,Plum,-3,0.5,1969/12/31 00:00:00.000,Y",
            "-5,Pear,10,,2025/01/31 00:00:00.000,N",
            "0,old,1,,,",
            "0,Äpfel,,0.1,,");
    private static final String CELLS =
            mapping("KEY,%s", "String", "Family - - String", "Column - - String", "Value - - String");

    private static TestServer server;
    private static int port;
    private static Path site;
    private static Connection connection;

    @BeforeAll
    @Timeout(180)
    static void startServer(@TempDir Path data) throws Exception {
        port = TestServer.freePort();
        int master = TestServer.freePort();
        site = Files.writeString(
                data.resolve("hbase-site.xml"),
                Stream.of(
                                "hbase.tmp.dir=" + data,
                                "hbase.zookeeper.quorum=127.0.0.1",
                                "hbase.zookeeper.property.clientPort=" + port,
                                "hbase.master.hostname=localhost",
                                "hbase.master.ipc.address=127.0.0.1",
                                "hbase.master.port=" + master,
                                "hbase.master.info.port=-1",
                                "hbase.unsafe.regionserver.hostname=localhost",
                                "hbase.regionserver.ipc.address=127.0.0.1",
                                "hbase.regionserver.port=0",
                                "hbase.regionserver.info.port=-1",
                                "hbase.unsafe.stream.capability.enforce=false",
                                "hbase.wal.provider=filesystem",
                                "hbase.server.keyvalue.maxsize=1000")
                        .map(setting ->
                                "<property><name>" + setting.replace("=", "</name><value>") + "</value></property>")
                        .collect(Collectors.joining("", "<configuration>", "</configuration>")));
        List<String> command = TestServer.java("org.apache.hadoop.hbase.master.HMaster", "start");
        command.set(command.indexOf("-cp") + 1, data + File.pathSeparator + System.getProperty("java.class.path"));
        Stream.of("java.nio", "sun.nio.ch", "java.lang", "jdk.internal.misc")
                .forEach(name -> command.add(1, "--add-opens=java.base/" + name + "=ALL-UNNAMED"));
        server = new TestServer(data, command);
        server.awaitPort(master);
        connection = ConnectionFactory.createConnection(new Cluster("", "", site.toString(), "")
                .configuration(Environment.of(Transformation.parse("<transformation/>"), Variables.NONE)));
        try (Admin admin = connection.getAdmin()) {
            server.await(() ->
                    admin.createNamespace(NamespaceDescriptor.create("shop").build()));
        }
        create("goods", "a", "b");
        assertThat(rows(GOODS, output("goods", MAPPING))).hasSize(4);
    }

    @AfterAll
    static void stop() throws IOException {
        try (TestServer _ = server;
                Connection _ = connection) {
            connection = null;
        }
    }

    @Test
    void rowsComeBackInTheOrderOfTheirKeysAndTheLastWriteWins() throws IOException {
        assertThat(rows(input(
                        "goods", MAPPING + fields("id:Integer name:String stock:Integer price:Number open:Boolean"))))
                .containsExactly("-5,Pear,10,null,false", "0,Äpfel,1,0.10000000149011612,null", "7,Plum,-3,0.5,true");
        try (Table table = connection.getTable(TableName.valueOf("goods"))) {
            assertThat(table.get(new Get(Bytes.toBytes(0x80000007))).getValue(Bytes.toBytes("a"), Bytes.toBytes("n")))
                    .isEqualTo(Bytes.toBytes(-3L));
        }
    }

    @Test
    void keysLimitTheScan() {
        assertThat(ids("<key_start>-5</key_start><key_stop>7</key_stop>")).containsExactly("-5", "0");
        assertThat(ids("<key_stop>0</key_stop>")).containsExactly("-5");
        assertThat(
                        ids(
                                "<key_start>#7@'#'0</key_start><key_stop>7</key_stop><scanner_cache_size>1</scanner_cache_size>"))
                .containsExactly("7");
    }

    @Test
    void filtersCompareValues() {
        assertThat(ids(filters("stock|&lt;|5|"))).containsExactly("0", "7");
        assertThat(ids(filters("price|=|0.1|"))).containsExactly("0");
        assertThat(ids(filters("sold|&lt;|2000|yyyy"))).containsExactly("7");
        assertThat(ids(filters("open|!=|yes|"))).containsExactly("-5");
        assertThat(ids(filters("name|Substring|äP|"))).containsExactly("0");
        assertThat(ids(filters("name|Starts from|P|", "name|Regular expression|u.$|")))
                .containsExactly("7");
        assertThat(ids(filters("name|=|Pear|", "id|&gt;|0|") + "<match_any_filter>Y</match_any_filter>"))
                .containsExactly("-5", "7");
    }

    @Test
    void aMappingOfCellsWritesReadsAndDeletes() throws IOException {
        create("cells", "a", "b");
        String all = CELLS.formatted("");
        rows(
                grid("KEY:String Family:String Column:String Value:String", "k1,a,x,1", "k1,b,y,2", "m2,a,z,3"),
                output("cells", all));
        assertThat(rows(input("cells", all))).containsExactly("k1,a,x,1", "k1,b,y,2", "m2,a,z,3");
        assertThat(rows(input("cells", CELLS.formatted("b")))).containsExactly("k1,b,y,2");
        assertThat(rows(input("cells", all + filters("KEY|Starts from|k|", "Column|=|x|"))))
                .containsExactly("k1,a,x,1");
        rows(grid("KEY:String", "k1"), output("cells", all + "<delete_rows_by_key>Y</delete_rows_by_key>"));
        assertThat(rows(input("cells", all))).containsExactly("m2,a,z,3");
    }

    @Test
    void aMappingThatSpoonStoredServesManyBatches() throws IOException {
        create("shop:numbers", "f");
        create("shop:pentaho_mappings", "columns", "key");
        try (Table mappings = connection.getTable(TableName.valueOf("shop:pentaho_mappings"))) {
            mappings.put(new Put(Bytes.toBytes("numbers,plain"))
                    .addColumn(Bytes.toBytes("key"), Bytes.toBytes("n"), Bytes.toBytes("UnsignedLong"))
                    .addColumn(Bytes.toBytes("columns"), Bytes.toBytes("f,c,colour"), Bytes.toBytes("{red,blue}")));
        }
        rows(
                "RowGenerator <limit>10000</limit><fields><field><name>colour</name><type>String</type><nullif>red</nullif></field></fields>",
                "Sequence <valuename>n</valuename><use_counter>Y</use_counter><start_at>1</start_at><increment_by>1</increment_by><max_value>99999</max_value>",
                output("shop:numbers", "<target_mapping_name>plain</target_mapping_name><disable_wal>Y</disable_wal>"));
        String reading = "HBaseInput <source_table_name>shop:numbers</source_table_name><core_config_url>" + site
                + "</core_config_url><source_mapping_name>%s</source_mapping_name>";
        assertThat(rows(reading.formatted("plain")))
                .hasSize(10_000)
                .startsWith("1,red")
                .endsWith("10000,red");
        assertThat(failure(reading.formatted("other"))).contains("No mapping 'other'");
    }

    @Test
    void badRowsAreNamedAndThoseBeforeThemAreKept() throws IOException {
        create("bad", "a", "b");
        String writing = output("bad", MAPPING);
        assertThat(failure(grid("id:Integer name:String", "1,a", ",b", "3,c"), writing))
                .contains("Row 2", "'id' is null");
        assertThat(rows(input("bad", MAPPING + fields("id:Integer")))).containsExactly("1");
        assertThat(failure(grid("id:Integer name:String", "3000000000,a"), writing))
                .contains("does not fit");
        assertThat(failure(grid("id:Integer name:String", "4,a", "5," + "x".repeat(2000)), writing))
                .contains("Row 2", "HBase refused the row");
        assertThat(rows(input("bad", MAPPING + fields("id:Integer")))).containsExactly("1", "4");
        assertThat(failure(grid("id:Integer other:String", "1,a"), writing)).contains("no field 'other'");
        assertThat(failure(input("goods", mapping("id", "Integer", "name a name Date"))))
                .contains("field 'name'", "4 bytes");
    }

    @Test
    void whatIsMissingIsNamed() throws IOException {
        assertThat(failure(input("none", MAPPING))).contains("no table 'none'");
        assertThat(failure(input("goods", mapping("id", "Integer", "x z x String"))))
                .contains("no column family 'z'");
        int closed = TestServer.freePort();
        assertThat(failure(input("goods", MAPPING).replace(">" + port + "<", ">" + closed + "<")))
                .contains("No HBase was found", "127.0.0.1:" + closed);
    }

    private static void create(String name, String... families) throws IOException {
        try (Admin admin = connection.getAdmin()) {
            admin.createTable(TableDescriptorBuilder.newBuilder(TableName.valueOf(name))
                    .setColumnFamilies(Stream.of(families)
                            .map(ColumnFamilyDescriptorBuilder::of)
                            .toList())
                    .build());
        }
    }

    private static List<String> ids(String tags) {
        return rows(input("goods", MAPPING + fields("id:Integer") + tags));
    }

    private static List<String> rows(String... steps) {
        return TestFlow.rows(RunOptions.defaults(), steps);
    }

    private static String failure(String... steps) {
        return TestFlow.failure(RunOptions.defaults(), steps);
    }

    private static String input(String table, String tags) {
        return "HBaseInput <source_table_name>" + table + "</source_table_name>" + cluster() + tags;
    }

    private static String output(String table, String tags) {
        return "HBaseOutput <target_table_name>" + table + "</target_table_name>" + cluster() + tags;
    }

    private static String cluster() {
        return "<cluster_name>ours</cluster_name><zookeeper_hosts>127.0.0.1</zookeeper_hosts><zookeeper_port>" + port
                + "</zookeeper_port>";
    }

    private static String mapping(String key, String keyType, String... columns) {
        return "<mapping><mapping_name>m</mapping_name><table_name>t</table_name><key>" + key + "</key><key_type>"
                + keyType + "</key_type><mapped_columns>"
                + each(
                        "<mapped_column><alias>%s</alias><column_family>%s</column_family><column_name>%s</column_name><type>%s</type></mapped_column>",
                        " ", columns)
                + "</mapped_columns></mapping>";
    }

    private static String fields(String fields) {
        return "<output_fields>"
                + each(
                        "<field><table_name>t</table_name><alias>%s</alias><type>%s</type><index_values>{a}</index_values></field>",
                        ":", fields.split(" ", -1))
                + "</output_fields>";
    }

    private static String filters(String... filters) {
        return "<column_filters>"
                + each(
                        "<filter><alias>%s</alias><type>String</type><comparison_opp>%s</comparison_opp><constant>%s</constant><format>%s</format></filter>",
                        "\\|", filters)
                + "</column_filters>";
    }

    private static String grid(String fields, String... lines) {
        String[] names = fields.split(" ", -1);
        return "DataGrid <fields>" + each("<field><name>%s</name><type>%s</type></field>", ":", names)
                + "</fields><data>" + each("<line>" + "<item>%s</item>".repeat(names.length) + "</line>", ",", lines)
                + "</data>";
    }

    private static String each(String template, String separator, String... lines) {
        return Stream.of(lines)
                .map(line -> template.formatted((Object[]) line.split(separator, -1)))
                .collect(Collectors.joining());
    }
}
