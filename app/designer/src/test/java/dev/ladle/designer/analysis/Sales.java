package dev.ladle.designer.analysis;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** 120 sales, with a null, a long name and losses among them. The last step would write a file. */
final class Sales {
    private static final List<String> PLACES = List.of(
            "Italy,Rome",
            "Italy,Milan",
            "Norway,Oslo",
            "Norway,Bergen",
            "United Kingdom of Great Britain and Northern Ireland,Leeds",
            ",Nowhere");

    private Sales() {}

    static Path in(Path folder) throws IOException {
        Path data = Files.write(
                folder.resolve("sales.csv"),
                IntStream.range(0, 120)
                        .mapToObj(i -> "%s,%d-%02d-15,%d"
                                .formatted(PLACES.get(i % 6), 2024 + i / 60, 1 + i / 5 % 12, i % 6 == 5 ? -20 : i))
                        .toList());
        return Files.writeString(folder.resolve("sales.ktr"), """
                <transformation><info><name>Sales</name></info>
                <order><hop><from>Read</from><to>Write</to><enabled>Y</enabled></hop></order>
                <step><name>Read</name><type>CsvInput</type><filename>%s</filename><separator>,</separator><header>N</header><fields>
                <field><name>country</name><type>String</type></field><field><name>town</name><type>String</type></field>
                <field><name>sold</name><type>Date</type><format>yyyy-MM-dd</format></field>
                <field><name>amount</name><type>Integer</type></field></fields>
                <GUI><xloc>100</xloc><yloc>100</yloc><draw>Y</draw></GUI></step>
                <step><name>Write</name><type>TextFileOutput</type><separator>;</separator><file><name>%s</name></file>
                <GUI><xloc>260</xloc><yloc>100</yloc><draw>Y</draw></GUI></step></transformation>""".formatted(data, folder.resolve("written")));
    }
}
