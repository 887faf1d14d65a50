package dev.ladle.dataservice.step;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.function.Selection;
import dev.ladle.engine.order.KeyEncoder;
import dev.ladle.engine.order.KeyedRows;
import dev.ladle.engine.order.Keys;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Ordering;
import dev.ladle.engine.value.Schema;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;

@Step(
        id = "SqlTop",
        title = "SQL top candidates",
        folder = Folder.FLOW,
        help =
                "Drops each row that has enough earlier rows ahead of it in an order. A sort with a limit after it then has"
                        + " few rows to hold.")
public record SqlTop(
        @Setting(tag = "fields/field", label = "Order") List<Key> keys,

        @Setting(tag = "count", label = "Rows wanted", initial = "10", help = "From 1 to 10,000.")
        int count)
        implements StepSettings {

    public static final int MOST_ROWS = 10_000;

    public record Key(
            @Setting(tag = "name", label = "Field", kind = Kind.FIELD, required = true)
            String name,

            @Setting(tag = "ascending", label = "Ascending", initial = "Y")
            boolean ascending) {}

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public Operator open(StepContext context) {
        if (count < 1 || count > MOST_ROWS) {
            throw new LadleException("The rows wanted must be from 1 to " + MOST_ROWS + ", but are " + count + ".");
        }
        return Operator.inOrder((in, out) -> {
            Schema input = in.schema();
            KeyEncoder encoder = new KeyEncoder(
                    keys.stream()
                            .map(key -> input.field(key.name()).withOrdering(new Ordering(!key.ascending(), false, -1)))
                            .toList(),
                    input.require(keys.stream().map(Key::name).toList()),
                    Conversions.of(context.variables()));
            PriorityQueue<Keys> best = new PriorityQueue<>((a, b) -> b.compare(0, a, 0));
            for (KeyedRows batch : in.prepared(encoder::keyed)) {
                out.emit(Selection.all(batch.size())
                        .where(row -> enters(best, batch.keys(), row))
                        .from(batch.rows())
                        .compact());
            }
        });
    }

    /** The queue holds the best keys so far, with the worst of them at its head. */
    private boolean enters(PriorityQueue<Keys> best, Keys batch, int row) {
        if (best.size() == count) {
            if (batch.compare(row, best.element(), 0) >= 0) {
                return false;
            }
            best.remove();
        }
        long[] words = Arrays.copyOfRange(batch.words(), batch.starts()[row], batch.starts()[row + 1]);
        return best.add(new Keys(words, new int[] {0, words.length}));
    }
}
