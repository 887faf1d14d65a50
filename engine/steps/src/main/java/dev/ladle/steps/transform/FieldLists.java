package dev.ladle.steps.transform;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.Schema;
import java.util.List;

/** Lists of field names in which no field may appear twice. */
final class FieldLists {
    private FieldLists() {}

    /** The verb says what the list is for: {@code The field 'a' is removed twice.} */
    static int[] distinctPositions(Schema input, List<String> names, String participle) {
        int[] positions = input.require(names);
        boolean[] seen = new boolean[input.size()];
        for (int position : positions) {
            if (seen[position]) {
                throw new LadleException(
                        "The field '" + input.field(position).name() + "' is " + participle + " twice.");
            }
            seen[position] = true;
        }
        return positions;
    }
}
