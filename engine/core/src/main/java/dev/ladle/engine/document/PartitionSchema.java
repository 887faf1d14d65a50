package dev.ladle.engine.document;

import dev.ladle.engine.xml.Element;
import java.util.List;

/** A named set of partitions: listed, or if dynamic, a number of them on each server. */
public record PartitionSchema(String name, List<String> ids, boolean dynamic, String partitionsPerSlave) {

    static PartitionSchema read(Element element) {
        return new PartitionSchema(
                element.text("name"),
                element.all("partition").stream().map(id -> id.text("id")).toList(),
                element.flag("dynamic", false),
                element.text("partitions_per_slave"));
    }
}
