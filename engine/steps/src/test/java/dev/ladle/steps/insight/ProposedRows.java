package dev.ladle.steps.insight;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.check.Discoveries;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.AddStep;
import dev.ladle.engine.sample.Sample;
import dev.ladle.engine.sample.Sampler;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Proposer;
import dev.ladle.engine.step.Proposer.Proposal;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.variable.Variables;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints the rows that dropping a file on the canvas would give, for trying a proposer on many files. */
public final class ProposedRows {
    private ProposedRows() {}

    public static void main(String[] args) throws Exception {
        try {
            rows(propose(Path.of(args[0]), Map.of())).forEach(System.out::println);
        } catch (LadleException e) {
            System.err.println(LadleException.describe(e));
            System.exit(1);
        }
    }

    static Proposal propose(Path file, Map<String, String> answers) throws IOException {
        return Proposer.forFile(file.toString())
                .orElseThrow()
                .propose(file.toString(), Environment.of(Transformation.empty("drop"), Variables.NONE), answers);
    }

    /** The fields, and then the rows. Throws if the proposal cannot be taken as it stands. */
    static List<String> rows(Proposal proposal) throws InterruptedException {
        proposal.obstacle().ifPresent(why -> {
            throw new LadleException(why);
        });
        Transformation flow = AddStep.with(proposal.settings(), "in", 0, 0).applyTo(Transformation.empty("drop"));
        Sample sample = new Sampler(new Discoveries()).take(flow, "in", Variables.NONE, Sampler.Leave.UNASKED);
        if (sample.ending() == Sample.Ending.FAILED) {
            throw new LadleException(sample.detail());
        }
        Batch rows = sample.rows();
        return Stream.concat(
                        Stream.of(rows.schema().fields().stream()
                                .map(field -> field.name() + ":" + field.type().code())
                                .toList()),
                        IntStream.range(0, rows.size()).mapToObj(rows::row))
                .map(Object::toString)
                .toList();
    }
}
