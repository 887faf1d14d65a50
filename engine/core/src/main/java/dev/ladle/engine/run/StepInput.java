package dev.ladle.engine.run;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The main input of a step copy, or one of its info inputs: some channels, read as one stream of one layout. */
final class StepInput implements Input {
    private final StepCopy reader;
    private final List<Channel> channels;
    private final Turns turns;
    private @Nullable Schema schema;
    private String schemaSource = "";
    private @Nullable Batch peeked;
    private long position;

    StepInput(StepCopy reader, List<Channel> channels) {
        this.reader = reader;
        this.channels = channels;
        this.turns = new Turns(channels);
    }

    @Override
    public @Nullable Batch next() {
        if (peeked != null) {
            Batch rows = peeked;
            peeked = null;
            return rows;
        }
        reader.tally.rest();
        try {
            reader.checkpoint();
            Inbox.Arrival arrival = reader.inbox.take(turns, reader);
            if (arrival == null) {
                return null;
            }
            Batch rows = inLayout(arrival).at(position);
            position += rows.size();
            reader.received(rows);
            return rows;
        } finally {
            reader.tally.work();
        }
    }

    @Override
    public Schema schema() {
        if (schema == null) {
            peeked = next();
        }
        if (schema != null) {
            return schema;
        }
        return channels.isEmpty() ? Schema.EMPTY : estimate();
    }

    @Override
    public boolean isConnected() {
        return !channels.isEmpty();
    }

    @Override
    public boolean isReady() {
        return peeked != null || reader.inbox.isReady(channels);
    }

    @Override
    public Input from(String step) {
        return reader.infoInput(step);
    }

    @Override
    public List<Input> streams() {
        return channels.stream()
                .<Input>map(channel -> new StepInput(reader, List.of(channel)))
                .toList();
    }

    @Override
    public <T> Source<T> prepared(Function<Batch, T> work) {
        Cores cores = reader.context.workers();
        return new Source<>() {
            private final Deque<Supplier<T>> started = new ArrayDeque<>();
            private @Nullable RuntimeException interruption;
            private boolean ended;

            @Override
            public @Nullable T next() {
                while (!ended && (started.isEmpty() || (started.size() < cores.window() && isReady()))) {
                    startNext();
                }
                Supplier<T> oldest = started.poll();
                if (oldest == null && interruption != null) {
                    throw interruption;
                }
                reader.tally.rest();
                try {
                    return oldest == null ? null : oldest.get();
                } finally {
                    reader.tally.work();
                }
            }

            private void startNext() {
                try {
                    Batch rows = StepInput.this.next();
                    ended = rows == null;
                    if (rows != null) {
                        started.add(cores.start(() -> reader.tally.timed(() -> work.apply(rows))));
                    }
                } catch (RuntimeException e) {
                    // The rows read before it may hold an earlier error.
                    interruption = e;
                    ended = true;
                }
            }
        };
    }

    @Override
    public void abandon() {
        peeked = null;
        for (Channel channel : channels) {
            channel.abandon();
            channel.producer.endIfUnwanted();
        }
    }

    private Batch inLayout(Inbox.Arrival arrival) {
        Schema arrived = arrival.rows().schema();
        String source = arrival.channel().producer.name();
        if (schema == null) {
            schemaSource = source;
            schema = source.equals(channels.getFirst().producer.name()) ? arrived : namedAsFirstHop(arrived);
        }
        if (arrived != schema) {
            schema.requireSameTypes(schemaSource, arrived, source);
            if (reader.run.options().safeMode() && !sameNames(schema, arrived)) {
                throw new LadleException("The rows from '" + source + "' have the fields " + arrived.names()
                        + ", but those from '" + schemaSource + "' have " + schema.names()
                        + ". In safe mode, streams that merge need the same names.");
            }
        }
        return arrived == schema ? arrival.rows() : arrival.rows().as(schema);
    }

    /** Merged streams take the first hop's names, as the designer shows them, whichever rows happen to arrive first. */
    private Schema namedAsFirstHop(Schema arrived) {
        Schema first = estimate();
        if (!first.hasTypesOf(arrived)) {
            return arrived;
        }
        Schema named = arrived;
        for (int i = 0; i < first.size(); i++) {
            named = named.with(i, arrived.field(i).named(first.field(i).name()));
        }
        return named;
    }

    private Schema estimate() {
        return reader.run.estimate(channels.getFirst().producer.name(), reader.name());
    }

    private static boolean sameNames(Schema a, Schema b) {
        return String.join("\n", a.names()).equalsIgnoreCase(String.join("\n", b.names()));
    }
}
