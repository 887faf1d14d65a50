package dev.ladle.engine.document;

import dev.ladle.engine.xml.Element;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A named set of partitions: listed, or if dynamic, a number of them on each server. */
public record PartitionSchema(String name, List<String> ids, boolean dynamic, String partitionsPerSlave) {
    public static final String TAG = "partitionschema";
    public static final String PARENT = "info/partitionschemas";
    public static final String PATH = PARENT + "/" + TAG;

    public static PartitionSchema read(Element element) {
        return new PartitionSchema(
                element.text("name"),
                element.all("partition").stream().map(id -> id.text("id")).toList(),
                element.flag("dynamic", false),
                element.text("partitions_per_slave"));
    }

    /** The element with this schema in it. If it has that already, the same instance. */
    public Element writtenTo(Element element) {
        if (read(element).equals(this)) {
            return element;
        }
        Element result = element.withText("name", name).without("partition", _ -> true);
        for (String id : ids) {
            result =
                    result.plus(Element.of("partition").withText("id", id), List.of("dynamic", "partitions_per_slave"));
        }
        return result.withText("dynamic", dynamic ? "Y" : "N").withText("partitions_per_slave", partitionsPerSlave);
    }

    /** Why no step can run on it. */
    public Optional<String> flaw() {
        String subject = "The partition schema '" + name + "' ";
        if (dynamic) {
            return partitionsPerSlave.strip().matches("|0*[1-9]\\d{0,8}|.*(\\$\\{|%%).*")
                    ? Optional.empty()
                    : Optional.of(subject + "needs a number of partitions, not '" + partitionsPerSlave + "'.");
        }
        Set<String> seen = new HashSet<>();
        return ids.isEmpty()
                ? Optional.of(subject + "has no partitions.")
                : ids.stream().filter(id -> !seen.add(id)).findFirst().map(id -> subject + "lists '" + id + "' twice.");
    }
}
