package dev.ladle.plugins.spark;

import dev.ladle.engine.step.Spread;
import dev.ladle.engine.value.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;

/**
 * Brings together the rows that a step must see together. If the rows that really came leave any doubt, such as a
 * missing key or an input out of order, they all go to one task, where the step deals with them as in a local run.
 */
final class Exchange {
    private static final int SAMPLES_A_PARTITION = 100;

    private final Jobs jobs;
    private final TaskSetup setup;
    private final String step;
    private final List<Arrival> inputs;
    private final int partitions;

    record Arrival(String source, Stored stream) {}

    Exchange(Jobs jobs, TaskSetup setup, String step, List<Arrival> inputs, long partBytes) {
        this.jobs = jobs;
        this.setup = setup;
        this.step = step;
        this.inputs = inputs;
        long bytes = inputs.stream().mapToLong(input -> input.stream().bytes()).sum();
        partitions = Math.toIntExact(Math.max(jobs.slots(), Math.ceilDiv(bytes, partBytes)));
    }

    /** A chain that begins with the step. */
    Chain chainFor(Spread spread) {
        boolean hasRows = inputs.stream().allMatch(input -> input.stream().totalRows() > 0);
        return (hasRows ? divided(spread) : Optional.<Chain>empty())
                .map(chain -> chain.undividedAs(this::undivided))
                .orElseGet(this::undivided);
    }

    private Optional<Chain> divided(Spread spread) {
        return switch (spread) {
            case Spread.Sorted(var keys, var compared) ->
                keying(compared, keys, false).map(this::byRange);
            case Spread.Runs(var keys, var compared) ->
                keying(compared, keys, false).map(this::byRuns);
            case Spread.Keyed keyed ->
                keying(main().fields(), keyed.keys(), true).map(this::byHash);
            case Spread.Merged(var first, var second) ->
                keying(main().fields(), first.keys(), false)
                        .flatMap(left -> keying(inputs.getLast().stream().fields(), second.keys(), false)
                                .filter(left::agreesWith)
                                .flatMap(right -> byCommonRange(List.of(left, right))));
            case Spread.Not _, Spread.Rows _, Spread.Parts _ -> Optional.empty();
        };
    }

    private Optional<Keying> keying(Schema compared, List<String> keys, boolean exact) {
        return Optional.of(new Keying(compared, keys, exact, setup)).filter(Keying::isPossible);
    }

    private Chain undivided() {
        return chain(shuffled(Collections.nCopies(inputs.size(), Route.toOne()), 1), new Head.Plain());
    }

    private Chain byRange(Keying keying) {
        return inRanges(List.of(keying), survey(main(), keying));
    }

    private Optional<Chain> byCommonRange(List<Keying> keyings) {
        List<Survey> all = new ArrayList<>();
        for (int i = 0; i < keyings.size(); i++) {
            List<Survey> surveys = survey(inputs.get(i).stream(), keyings.get(i));
            if (!isSorted(surveys)) {
                return Optional.empty();
            }
            all.addAll(surveys);
        }
        return Optional.of(inRanges(keyings, all));
    }

    private static boolean isSorted(List<Survey> surveys) {
        List<Survey> full = surveys.stream().filter(survey -> !survey.isEmpty()).toList();
        return full.stream().allMatch(survey -> survey.sorted)
                && IntStream.range(1, full.size())
                        .allMatch(i -> Arrays.compareUnsigned(full.get(i - 1).last, full.get(i).first) <= 0);
    }

    private Chain inRanges(List<Keying> keyings, List<Survey> surveys) {
        List<long[]> sample = surveys.stream()
                .flatMap(survey -> survey.sample.stream())
                .sorted(Arrays::compareUnsigned)
                .toList();
        long[][] bounds = new long[partitions - 1][];
        Arrays.setAll(bounds, i -> sample.get((int) ((i + 1L) * sample.size() / partitions)));
        List<Route> routes =
                keyings.stream().map(keying -> Route.byRange(keying, bounds)).toList();
        return chain(shuffled(routes, partitions), new Head.Shard(false));
    }

    private Chain byHash(Keying keying) {
        JavaRDD<Piece> placed = Shuffle.withPlaces(main(), setup);
        return chain(
                Shuffle.move(Shuffle.deal(placed, source(), Route.byHash(keying, partitions), setup), partitions),
                new Head.Shard(true));
    }

    /** After a range shuffle on the same keys no run crosses into another partition, and no row has to move. */
    private Chain byRuns(Keying keying) {
        List<Survey> surveys = survey(main(), keying);
        int[] beganIn = new int[surveys.size()];
        long[] lastKey = {};
        int lastRun = 0;
        boolean crosses = false;
        for (int i = 0; i < beganIn.length; i++) {
            Survey survey = surveys.get(i);
            if (!survey.isEmpty()) {
                beganIn[i] = Arrays.equals(lastKey, survey.first) ? lastRun : i;
                crosses |= beganIn[i] != i;
                lastRun = survey.changes ? i : beganIn[i];
                lastKey = survey.last;
            }
        }
        Route route = Route.joiningRuns(
                keying, surveys.stream().map(survey -> survey.first).toList(), beganIn);
        return chain(crosses ? shuffled(List.of(route), beganIn.length) : main().from(source()), new Head.Shard(false));
    }

    private List<Survey> survey(Stored stream, Keying keying) {
        long rows =
                inputs.stream().mapToLong(input -> input.stream().totalRows()).sum();
        long every = Math.max(1, rows / SAMPLES_A_PARTITION / partitions);
        return jobs.start(stream.pieces(), pieces -> Survey.of(pieces, keying, every)).stream()
                .map(Supplier::get)
                .toList();
    }

    private JavaRDD<Piece> shuffled(List<Route> routes, int count) {
        return Shuffle.move(
                IntStream.range(0, inputs.size())
                        .mapToObj(i -> Shuffle.deal(
                                inputs.get(i).stream().pieces(), inputs.get(i).source(), routes.get(i), setup))
                        .reduce(JavaRDD::union)
                        .orElseThrow(),
                count);
    }

    private Chain chain(JavaRDD<Piece> pieces, Head head) {
        Map<String, Schema> feeds = new HashMap<>();
        inputs.forEach(input -> feeds.put(input.source(), input.stream().fields()));
        return new Chain(pieces, head, feeds).then(step);
    }

    private Stored main() {
        return inputs.getFirst().stream();
    }

    private String source() {
        return inputs.getFirst().source();
    }
}
