package dev.ladle.dataservice.source;

import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.AddHop;
import dev.ladle.engine.edit.PutDataService;
import dev.ladle.engine.service.DataService;
import dev.ladle.engine.service.QueryPushdown;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import java.util.List;
import java.util.function.UnaryOperator;

/** A chain of steps for a test, whose last gives the service "s". */
record Sketch(Transformation transformation, String last) {

    static Sketch of(String name, String type, String settings) {
        return new Sketch(Transformation.empty("test"), name).beside(name, type, settings);
    }

    static Sketch counting(String rows) {
        return of("Rows", "RowGenerator", "<limit>" + rows + "</limit>").then("Count", "Sequence", """
                <valuename>n</valuename><use_counter>Y</use_counter><start_at>1</start_at><increment_by>1</increment_by>
                <max_value>999999999999</max_value>""");
    }

    static Sketch reading(String connection, String sql) {
        String text = Element.of("sql", sql).source();
        return of("Read", "TableInput", "<connection>db</connection><variables_active>Y</variables_active>" + text)
                .change(root -> root.plus(Element.parse("<connection><name>db</name>" + connection + "</connection>")));
    }

    Sketch then(String name, String type, String settings) {
        Transformation added = beside(name, type, settings).transformation;
        return new Sketch(new AddHop(last, name).applyTo(added), name);
    }

    Sketch beside(String name, String type, String settings) {
        return change(root -> root.plus(
                Element.parse("<step><name>" + name + "</name><type>" + type + "</type>" + settings + "</step>")));
    }

    Sketch hop(String from, String to) {
        return new Sketch(new AddHop(from, to).applyTo(transformation), last);
    }

    Sketch parameter(String name, String value) {
        Element parameter = Element.of("parameter").withText("name", name).withText("default_value", value);
        return change(root -> root.update("info/parameters", all -> all.plus(parameter)));
    }

    Sketch change(UnaryOperator<Element> change) {
        return new Sketch(transformation.withRoot(change.apply(transformation.root())), last);
    }

    Service service() {
        return service(UnaryOperator.identity());
    }

    Service service(UnaryOperator<DataService> change) {
        Transformation saved =
                PutDataService.adding(change.apply(DataService.of("s", last))).applyTo(transformation);
        return Catalog.of(saved, Variables.NONE).require("s");
    }

    /** With the parameter P pushed into the step Read, and the fields mapped to their namesakes. */
    Service pushing(DataService.Cache cache, String... fields) {
        List<QueryPushdown.Mapping> mappings = List.of(fields).stream()
                .map(field -> new QueryPushdown.Mapping(field, field))
                .toList();
        return service(service ->
                service.withCache(cache).withQueryPushdowns(List.of(new QueryPushdown("P", "Read", true, mappings))));
    }
}
