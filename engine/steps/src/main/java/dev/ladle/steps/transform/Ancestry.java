package dev.ladle.steps.transform;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.order.KeyEncoder;
import dev.ladle.engine.order.KeyedRows;
import dev.ladle.engine.order.Keys;
import dev.ladle.engine.order.Sorter;
import dev.ladle.engine.order.ValueOrder;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.joins.ReplayedRows;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A running Closure generator. It climbs the tree a generation at a time, by merging the ancestors so far with the links
 * from child to parent. All of these are sorted streams, so the tree need not fit in memory.
 */
final class Ancestry {
    private static final int MOST_GENERATIONS = 1000;
    private static final int ANCESTOR = 0;
    private static final int CHILD = 1;

    /** In a link, this holds a number by which later rows come first. */
    private static final int DISTANCE = 2;

    private final StepContext context;
    private final Conversions conversions;
    private final Schema output;
    private final int parentColumn;
    private final int childColumn;
    private final Converter parentAsChild;
    private final boolean zeroIsNone;
    private final KeyEncoder byAncestor;
    private final KeyEncoder byChild;
    private final ReplayedRows links;

    Ancestry(ClosureGenerator settings, Schema input, StepContext context) {
        this.context = context;
        conversions = Conversions.of(context.variables());
        parentColumn = input.require(settings.parentField());
        childColumn = input.require(settings.childField());
        output = settings.closure(input, conversions);
        ValueType type = output.field(CHILD).type();
        parentAsChild = conversions.converter(input.field(parentColumn), type);
        zeroIsNone = settings.rootIsZero() && type == ValueType.INTEGER;
        byAncestor = encoder(ANCESTOR);
        byChild = encoder(CHILD);
        links = new ReplayedRows(context.memory(), context.batchSize());
    }

    private KeyEncoder encoder(int... key) {
        return KeyEncoder.of(output, key, conversions);
    }

    private Sorter sorter(KeyEncoder key, boolean unique) {
        return new Sorter(key, unique, context, context.memory().limit() / 4);
    }

    void run(Batch first, Input in, Output out) {
        readLinks(first, in);
        Sorter closure = sorter(encoder(CHILD, DISTANCE), false);
        Sorter generation = sorter(byAncestor, false);
        for (Batch rows : links.read()) {
            generation.add(pairs(rows.stored(CHILD), rows.stored(CHILD), 0));
        }
        for (int distance = 1; generation != null; distance++) {
            generation = climb(generation, distance, closure);
        }
        closure.sortedBatches().forEach(out::emit);
    }

    private void readLinks(Batch first, Input in) {
        try (Sorter all = sorter(encoder(CHILD, DISTANCE), false);
                Sorter last = sorter(byChild, true)) {
            for (Batch rows = first; rows != null; rows = in.next()) {
                all.add(linksOf(rows));
            }
            all.sortedBatches().forEach(last::add);
            last.sortedBatches().forEach(links::add);
        }
    }

    private Batch linksOf(Batch rows) {
        RowErrors errors = new RowErrors();
        Column parents = parentAsChild.convert(rows.column(parentColumn), errors);
        errors.throwFirst(rows);
        long[] laterFirst = new long[rows.size()];
        Arrays.setAll(laterFirst, row -> -(rows.position() + row));
        return new Batch(output, rows.size(), parents, rows.column(childColumn), LongColumn.of(laterFirst));
    }

    private Batch pairs(Column ancestors, Column children, long distance) {
        return new Batch(
                output,
                children.size(),
                ancestors,
                children,
                Column.repeat(ValueType.INTEGER, distance, children.size()));
    }

    /** Adds a generation to the closure, and gives the one before it; null if there is none. */
    private @Nullable Sorter climb(Sorter generation, int distance, Sorter closure) {
        Sorter parents = sorter(byAncestor, false);
        LinkCursor cursor = new LinkCursor();
        boolean found = false;
        for (Batch rows : generation.sortedBatches()) {
            context.checkpoint();
            closure.add(rows);
            Batch older = cursor.parentsOf(rows, distance);
            refuseLoops(older, distance);
            parents.add(older);
            found |= older.size() > 0;
        }
        generation.close();
        return found ? parents : null;
    }

    private void refuseLoops(Batch pairs, int distance) {
        Keys ancestors = byAncestor.encode(pairs);
        Keys children = byChild.encode(pairs);
        for (int row = 0; row < pairs.size(); row++) {
            boolean loops = ancestors.compare(row, children, row) == 0;
            if (loops || distance > MOST_GENERATIONS) {
                throw new LadleException("The child "
                        + RowErrors.quote(conversions.text(pairs, CHILD, row).strip())
                        + (loops
                                ? " is its own ancestor."
                                : " has more than " + MOST_GENERATIONS + " generations of ancestors."));
            }
        }
    }

    /** Moves through the links in the order of their children. */
    private final class LinkCursor {
        private final Source<KeyedRows> batches = links.read().map(byChild::keyed);
        private final ValueOrder order = ValueOrder.of(output.field(ANCESTOR), conversions);
        private @Nullable KeyedRows batch = batches.next();
        private int link;

        Batch parentsOf(Batch rows, int distance) {
            Keys keys = byAncestor.encode(rows);
            ColumnBuilder parents = ColumnBuilder.of(output.field(ANCESTOR).type(), rows.size());
            int[] found = new int[rows.size()];
            for (int row = 0; row < rows.size(); row++) {
                Column linked = seek(keys, row);
                if (linked != null && !isNone(linked)) {
                    found[parents.size()] = row;
                    parents.addFrom(linked, link);
                }
            }
            return pairs(parents.build(), rows.stored(CHILD).take(found, parents.size()), distance);
        }

        /** The column that holds the key's parent at {@link #link}; null if the key is no child. */
        private @Nullable Column seek(Keys keys, int row) {
            while (batch != null) {
                int side = batch.keys().compare(link, keys, row);
                if (side >= 0) {
                    return side == 0 ? batch.rows().stored(ANCESTOR) : null;
                }
                if (++link == batch.size()) {
                    batch = batches.next();
                    link = 0;
                }
            }
            return null;
        }

        private boolean isNone(Column parents) {
            return order.isNull(parents, link) || (zeroIsNone && ((LongColumn) parents).values()[link] == 0);
        }
    }
}
