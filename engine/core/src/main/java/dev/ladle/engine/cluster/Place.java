package dev.ladle.engine.cluster;

import dev.ladle.engine.step.Spread;
import java.util.List;

/**
 * Where a step runs in a clustered run.
 *
 * @param detail the keys of a shuffle, or why the step stays on the driver; may be empty
 */
public record Place(Way way, String detail) {

    public enum Way {
        DRIVER("driver"),
        SPLIT("split"),
        SPREAD("spread"),
        BROADCAST("broadcast"),
        KEY_SHUFFLE("key shuffle"),
        RANGE_SHUFFLE("range shuffle");

        private final String label;

        Way(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    static Place of(Stage stage) {
        return switch (stage.spread()) {
            case Spread.Not(var reason) -> new Place(Way.DRIVER, reason);
            case Spread.Parts _ -> new Place(Way.SPLIT, "");
            case Spread.Sorted sorted -> by(Way.RANGE_SHUFFLE, sorted.keys());
            case Spread.Merged merged -> by(Way.RANGE_SHUFFLE, merged.first().keys());
            case Spread.Runs runs -> by(Way.KEY_SHUFFLE, runs.keys());
            case Spread.Keyed keyed -> by(Way.KEY_SHUFFLE, keyed.keys());
            case Spread.Rows _ -> {
                List<String> tables = stage.inlets().stream()
                        .filter(Stage.Inlet::info)
                        .map(Stage.Inlet::source)
                        .toList();
                yield tables.isEmpty()
                        ? new Place(Way.SPREAD, "")
                        : new Place(Way.BROADCAST, "each task gets the rows of " + String.join(", ", tables));
            }
        };
    }

    private static Place by(Way way, List<String> keys) {
        return new Place(way, keys.isEmpty() ? "" : "by " + String.join(", ", keys));
    }

    public String describe() {
        return detail.isEmpty() ? way.label() : way.label() + ": " + detail;
    }
}
