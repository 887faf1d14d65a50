package dev.ladle.dataservice;

import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.PutDataService;
import dev.ladle.engine.service.DataService;
import dev.ladle.engine.xml.Element;
import java.util.List;
import java.util.stream.Stream;

/** Services whose rows are written in the test. */
final class GridServices {
    private GridServices() {}

    /** Fields are {@code name:Type} or {@code name:Type:mask}. Both they and a row's values are apart by "|". */
    static Transformation with(Transformation flow, String name, String fields, String... rows) {
        List<Element> declared = Stream.of(fields.split("\\|", -1))
                .map(field -> field.split(":", 3))
                .map(parts -> Element.of("field")
                        .withText("name", parts[0])
                        .withText("type", parts[1])
                        .withText("format", parts.length > 2 ? parts[2] : ""))
                .toList();
        List<Element> lines = Stream.of(rows)
                .map(row -> Element.of("line")
                        .withAll(
                                "item",
                                Stream.of(row.split("\\|", -1))
                                        .map(value -> Element.of("item", value))
                                        .toList()))
                .toList();
        return serving(
                SqliteServices.withStep(
                        flow,
                        name,
                        "DataGrid",
                        step -> step.withAll("fields/field", declared).withAll("data/line", lines)),
                name);
    }

    static Transformation serving(Transformation flow, String step) {
        return PutDataService.adding(DataService.of(step, step)).applyTo(flow);
    }
}
