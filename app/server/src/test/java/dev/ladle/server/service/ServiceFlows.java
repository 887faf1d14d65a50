package dev.ladle.server.service;

import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.AddHop;
import dev.ladle.engine.edit.PutDataService;
import dev.ladle.engine.service.DataService;
import dev.ladle.engine.xml.Element;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Transformations that each have one service, on their last step. */
public final class ServiceFlows {
    private ServiceFlows() {}

    /** A value of each type, a row of nulls, and awkward values. */
    public static String everyType(String name) {
        String fields = Stream.of(
                        "id:Integer:",
                        "name:String:",
                        "price:Number:",
                        "exact:BigNumber:",
                        "paid:Boolean:",
                        "day:Date:yyyy-MM-dd",
                        "moment:Timestamp:yyyy-MM-dd HH:mm:ss.SSSSSSSSS",
                        "bytes:Binary:")
                .map(field -> field.split(":", 3))
                .map(parts ->
                        "<field><name>%s</name><type>%s</type><format>%s</format></field>".formatted((Object[]) parts))
                .collect(Collectors.joining());
        String lines = Stream.of(
                        "1|Zoë|2.5|12345678901234567890.123456789|Y|2024-02-29|2024-02-29 13:05:00.123456789|ab",
                        "2|||||||",
                        "9000000000|O'Neil, ?|-0.25|-1|N|1969-12-31|1969-12-31 23:59:59.500000000|c")
                .map(line -> "<line><item>" + line.replace("|", "</item><item>") + "</item></line>")
                .collect(Collectors.joining());
        return serving(name, "", step("DataGrid", "<fields>" + fields + "</fields><data>" + lines + "</data>"));
    }

    /** The numbers from 1, as n. */
    public static String counting(String name, long rows) {
        return serving(name, "", step("RowGenerator", "<limit>" + rows + "</limit>"), step("Sequence", """
                <valuename>n</valuename><use_counter>Y</use_counter><start_at>1</start_at><increment_by>1</increment_by>
                <max_value>999999999999999</max_value>"""));
    }

    /** Gives its only row after an hour. */
    static String sleeping(String name) {
        return serving(
                name, "", step("RowGenerator", """
                <limit>1</limit><fields><field><name>n</name><type>Integer</type><nullif>1</nullif></field></fields>"""), step("Delay", "<timeout>1</timeout><scaletime>hours</scaletime>"));
    }

    /** Gives its parameter WORD as the field word. */
    static String echoing(String name) {
        return serving(name, "", step("GetVariable", """
                <fields><field><name>word</name><variable>${WORD}</variable><type>String</type></field></fields>"""));
    }

    static String step(String type, String settings) {
        return "<step><name>%s</name><type>%s</type>%s<GUI><draw>Y</draw></GUI></step>".formatted(type, type, settings);
    }

    static String serving(String name, String connection, String... steps) {
        Transformation flow = Transformation.parse("""
                <transformation><info><name>flow</name><parameters><parameter><name>WORD</name>
                <default_value>none</default_value></parameter></parameters></info>%s%s</transformation>""".formatted(connection, String.join("", steps)));
        List<String> names =
                Stream.of(steps).map(step -> Element.parse(step).text("name")).toList();
        for (int index = 1; index < names.size(); index++) {
            flow = new AddHop(names.get(index - 1), names.get(index)).applyTo(flow);
        }
        return PutDataService.adding(DataService.of(name, names.getLast()))
                .applyTo(flow)
                .xml()
                .source();
    }
}
