package dev.ladle.plugins.spark;

import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.memory.PackedBatch;
import dev.ladle.engine.value.Schema;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.spark.api.java.function.Function2;
import org.apache.spark.broadcast.Broadcast;

/** Steps that stay together in a task, as a small transformation. A task gives its {@link Report} and then its pieces. */
@SuppressWarnings("serial") // The collections are the JDK's, which serialize.
final class Pass implements Function2<Integer, Iterator<Piece>, Iterator<Serializable>> {
    private static final long serialVersionUID = 1;

    final TaskSetup setup;
    final String xml;
    final Head head;
    final List<String> steps;
    final String last;
    final List<String> wanted;

    /** By the steps that stand for the inputs. */
    final Map<String, Schema> feeds;

    /** The inputs that every task gets whole. */
    final Map<String, List<Broadcast<List<PackedBatch>>>> tables;

    Pass(TaskSetup setup, Transformation excerpt, String last, Chain chain) {
        this.setup = setup;
        this.xml = excerpt.root().source();
        this.last = last;
        head = chain.head;
        wanted = chain.wanted;
        steps = List.copyOf(chain.steps);
        feeds = Map.copyOf(chain.feeds);
        tables = Map.copyOf(chain.tables);
    }

    @Override
    public Iterator<Serializable> call(Integer partition, Iterator<Piece> input) throws InterruptedException {
        return new PassTask(this, partition).run(input);
    }
}
