package dev.ladle.plugins.spark;

import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.SetCluster;
import java.util.Collection;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds small transformations over the files of {@link Orders}. */
final class Flow {
    private final StringBuilder steps = new StringBuilder();
    private final StringBuilder hops = new StringBuilder();
    private String extra = "";
    private String last = "";

    /** Begins another line of steps. Each field is {@code name:Type}. */
    Flow csv(String name, String file, String settings, String... fields) {
        String listed = Stream.of(fields)
                .map(field -> field.split(":", 2))
                .map(field -> "<field><name>" + field[0] + "</name><type>" + field[1] + "</type></field>")
                .collect(Collectors.joining());
        last = "";
        return then(
                name,
                "CsvInput",
                "<filename>" + file + "</filename><separator>,</separator><enclosure>\"</enclosure>"
                        + "<header>Y</header><encoding>UTF-8</encoding>" + settings + "<fields>" + listed
                        + "</fields>");
    }

    Flow orders(boolean lazy) {
        return csv(
                "Orders",
                "orders.csv",
                "<rownum_field>line</rownum_field><lazy_conversion>" + (lazy ? "Y" : "N") + "</lazy_conversion>",
                "id:Integer",
                "customer:Integer",
                "city:String",
                "price:Number",
                "note:String");
    }

    Flow customers() {
        return csv(
                "Customers", "customers.csv", "<lazy_conversion>N</lazy_conversion>", "number:Integer", "name:String");
    }

    Flow then(String name, String type, String settings) {
        steps.append("<step><name>" + name + "</name><type>" + type + "</type>" + settings + "</step>");
        if (!last.isEmpty()) {
            hop(last, name);
        }
        return from(name);
    }

    Flow from(String step) {
        last = step;
        return this;
    }

    Flow hop(String from, String to) {
        hops.append("<hop><from>" + from + "</from><to>" + to + "</to><enabled>Y</enabled></hop>");
        return this;
    }

    Flow beside(String xml) {
        extra += xml;
        return this;
    }

    Flow sort(String key, boolean ascending) {
        return then(
                "Sort " + key,
                "SortRows",
                "<fields><field><name>" + key + "</name><ascending>" + (ascending ? "Y" : "N")
                        + "</ascending><case_sensitive>N</case_sensitive></field></fields>");
    }

    Flow group(String type, String key, String aggregate, String subject) {
        return then(
                "Group",
                type,
                "<give_back_row>Y</give_back_row><group><field><name>" + key + "</name></field></group>"
                        + "<fields><field><aggregate>result</aggregate><subject>" + subject + "</subject><type>"
                        + aggregate
                        + "</type></field></fields>");
    }

    /** Keeps the rows with a city, or sends them and the others to the named steps. */
    Flow filter(String whenTrue, String whenFalse) {
        return then(
                "Filter",
                "FilterRows",
                "<send_true_to>" + whenTrue + "</send_true_to><send_false_to>" + whenFalse
                        + "</send_false_to><compare><condition><negated>N</negated><leftvalue>city</leftvalue>"
                        + "<function>IS NOT NULL</function></condition></compare>");
    }

    Flow lookUp(String name) {
        return then(
                        name,
                        "StreamLookup",
                        "<from>Customers</from><lookup><key><name>customer</name><field>number</field></key>"
                                + "<value><name>name</name><type>String</type></value></lookup>")
                .hop("Customers", name);
    }

    Flow joinCustomers() {
        return then(
                        "Join",
                        "MergeJoin",
                        "<join_type>FULL OUTER</join_type><step1>" + last + "</step1><step2>Customers</step2>"
                                + "<keys_1><key>customer</key></keys_1><keys_2><key>number</key></keys_2>")
                .hop("Customers", "Join");
    }

    Flow write() {
        return then(
                "Write",
                "TextFileOutput",
                "<separator>;</separator><enclosure>\"</enclosure><header>Y</header>"
                        + "<format>UNIX</format><encoding>UTF-8</encoding><file><fast_dump>Y</fast_dump><name>out</name><extention>txt</extention></file>");
    }

    Transformation build() {
        return Transformation.parse("<transformation><info><name>flow</name></info>" + extra + "<order>" + hops
                + "</order>" + steps + "</transformation>");
    }

    static Transformation marked(Transformation flow, Collection<String> steps) {
        Transformation result = flow;
        for (String step : steps) {
            result = new SetCluster(step, "cluster").applyTo(result);
        }
        return result;
    }
}
