package dev.ladle.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.repository.Repositories;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServedFolderTest {
    @Test
    void aFlowFindsTheDataAndTheFlowsBesideIt(@TempDir Path folder) throws IOException {
        Path sales = Files.createDirectories(folder.resolve("files/sales"));
        Files.writeString(sales.resolve("orders.csv"), "a\nb\n");
        Files.writeString(sales.resolve("copy.ktr"), """
                <transformation><info><name>copy</name></info>
                  <order><hop><from>in</from><to>out</to><enabled>Y</enabled></hop></order>
                  <step><name>in</name><type>CsvInput</type><separator>,</separator><header>N</header>
                    <filename>${Internal.Entry.Current.Directory}/orders.csv</filename>
                    <fields><field><name>id</name><type>String</type></field></fields><GUI><draw>Y</draw></GUI></step>
                  <step><name>out</name><type>TextFileOutput</type><separator>,</separator><header>N</header><format>UNIX</format>
                    <file><name>${Internal.Entry.Current.Directory}/copied</name><extention>csv</extention></file>
                    <GUI><draw>Y</draw></GUI></step>
                </transformation>""");
        Files.writeString(sales.resolve("main.ktr"), """
                <transformation><info><name>main</name></info>
                  <order><hop><from>once</from><to>call</to><enabled>Y</enabled></hop></order>
                  <step><name>once</name><type>RowGenerator</type><limit>1</limit><GUI><draw>Y</draw></GUI></step>
                  <step><name>call</name><type>TransExecutor</type><specification_method>rep_name</specification_method>
                    <trans_name>copy</trans_name><directory_path>${Internal.Entry.Current.Directory}</directory_path>
                    <group_size>1</group_size><GUI><draw>Y</draw></GUI></step>
                </transformation>""");
        try (TestServer server = TestServer.start(folder, Limits.DEFAULT, Repositories.at(folder.resolve("files")))) {
            assertThat(server.get(TestServer.ADMIN, "executeTrans?rep=files&trans=/sales/main")
                            .body())
                    .isEmpty();
        }
        assertThat(sales.resolve("copied.csv")).hasContent("a\nb\n");
    }
}
