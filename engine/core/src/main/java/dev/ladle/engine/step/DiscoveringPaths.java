package dev.ladle.engine.step;

import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import java.util.List;

/** {@link Discovering} for nested documents. Get Fields fills the {@link Kind#PATH} of each row too. */
public interface DiscoveringPaths extends Discovering {
    /** A field, and where in a document its value is. */
    record Found(Field field, String path) {}

    List<Found> discoverPaths(Environment environment) throws Exception;

    @Override
    default Schema discover(Environment environment) throws Exception {
        return new Schema(discoverPaths(environment).stream().map(Found::field).toList());
    }
}
