package dev.ladle.plugins.kafka;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.CallsFlow;
import dev.ladle.engine.call.FlowReference;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.call.ResultRows;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.Stopped;
import dev.ladle.engine.step.Discovering;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.steps.mapping.NestedRun;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.KafkaException;

@Step(
        id = "KafkaConsumerInput",
        title = "Kafka consumer",
        folder = Folder.INPUT,
        help =
                "Runs a transformation for each batch of messages, until it is stopped. A batch is committed only when that has succeeded.",
        icon = "M3 5h8v4H3z M3 10h8v4H3z M3 15h8v4H3z M14 12h8 M19 9l3 3-3 3",
        // Batches run one at a time, and each is committed after its run.
        inert = {"clusterName", "PARALLELISM", "prefetchMessageCount", "AUTO_COMMIT"})
public record KafkaConsumerInput(
        @Setting(tag = "topic", label = "Topics", kind = Kind.VARIABLE_TEXT, tab = "Messages")
        List<String> topics,

        @Setting(tag = "consumerGroup", label = "Consumer group", kind = Kind.VARIABLE_TEXT, required = true)
        String group,

        @Setting(
                tag = "OutputField",
                label = "Fields",
                help = "With none listed: Key, Message, Topic, Partition, Offset and Timestamp.")
        List<MessageField> fields,

        @Setting(
                tag = "transformationPath",
                label = "Transformation",
                help = "It starts with Get records from stream.",
                kind = Kind.INPUT_FILE,
                required = true,
                tab = "Batches")
        String file,

        @Setting(
                tag = "SUB_STEP",
                label = "Take rows from",
                help = "A step of it, whose rows this step puts out.",
                kind = Kind.VARIABLE_TEXT)
        String exit,

        @Setting(
                tag = "batchSize",
                label = "Messages",
                help = "0 for no limit.",
                kind = Kind.VARIABLE_TEXT,
                absent = "1000",
                section = "A batch ends after")
        String batchSize,

        @Setting(
                tag = "batchDuration",
                label = "Milliseconds",
                help = "From its first message; 0 for no limit.",
                kind = Kind.VARIABLE_TEXT,
                absent = "1000")
        String batchTime,

        @Setting(tag = "", label = "Brokers", tab = "Connection")
        Brokers brokers)
        implements StepSettings, CallsFlow, Discovering {

    @Override
    public FlowReference reference() {
        return FlowReference.of(FlowReference.Method.FILE, file, "", "", ".ktr");
    }

    @Override
    public Schema output(StepInputs inputs) {
        return exit.isEmpty() ? Schema.EMPTY : inputs.discovered();
    }

    @Override
    public Schema discover(Environment environment) {
        return NestedRun.fieldsOf(reference(), exit, environment);
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.CALLS);
    }

    @Override
    public List<String> problemsWith(Document called) {
        boolean takesRecords = called instanceof Transformation flow
                && flow.steps().stream()
                        .anyMatch(
                                step -> flow.runs(step) && step.type().matches("(?i)RecordsFromStream|RowsFromResult"));
        return takesRecords
                ? List.of()
                : List.of("The transformation has no Get records from stream step, so the messages would be lost.");
    }

    @Override
    public List<Finding> check() {
        List<Finding> findings = new ArrayList<>(brokers.check());
        findings.addAll(brokers.refusing("(?is)(key|value)\\.deserializer=.*|enable\\.auto\\.commit=(?!false).*"));
        if (topics.stream().allMatch(String::isBlank)) {
            findings.add(Finding.problem("No topic is named."));
        }
        wanted().stream()
                .filter(field -> !field.hasFittingType())
                .forEach(field -> findings.add(Finding.unsupported(
                        field.part().label() + " as " + field.type().code())));
        if (!exit.isEmpty()) {
            findings.add(
                    Finding.hint(
                            "A batch is committed without waiting for the steps after this one. Do in the called transformation what must not be lost."));
        }
        return findings;
    }

    @Override
    public Operator open(StepContext context) {
        Plan plan = context.caller().flows().plan(reference(), context);
        Transformation called = plan.transformation();
        List<String> problems = problemsWith(called);
        if (!problems.isEmpty()) {
            throw new LadleException(problems.getFirst());
        }
        String last =
                exit.isEmpty() ? "" : called.requireStep(context.expand(exit)).name();
        NestedRun nested = new NestedRun(context);
        Subscription subscription = context.own(new Subscription(this, context));
        return Operator.inOrder((_, out) -> {
            RunOptions plain = nested.options(called, context.variables(), Map.of(), true);
            RunOptions options = last.isEmpty() ? plain : nested.reading(plain, last, out);
            try {
                subscription.consume(messages -> nested.run(
                        plan,
                        options.caller(options.caller().handing(Result.EMPTY.withRows(rows(messages, context))))));
            } catch (KafkaException e) {
                context.checkpoint();
                throw brokers.failure(e, context);
            } catch (Stopped _) {
                // If it was not this run that was stopped, the called one stopped itself, which is how a stream is
                // ended.
                context.checkpoint();
                context.stopRun(true);
            }
        });
    }

    private ResultRows rows(List<ConsumerRecord<byte[], byte[]>> messages, StepContext context) {
        List<MessageField> wanted = wanted();
        Schema schema = new Schema(wanted.stream()
                .map(field -> Field.of(context.expand(field.name()), field.type()))
                .toList());
        ResultRows.Builder rows = new ResultRows.Builder();
        BatchBuilder batch = new BatchBuilder(schema, Math.min(messages.size(), context.batchSize()));
        for (ConsumerRecord<byte[], byte[]> message : messages) {
            for (int column = 0; column < wanted.size(); column++) {
                batch.column(column).add(wanted.get(column).of(message));
            }
            batch.endRow();
            if (batch.size() == context.batchSize()) {
                rows.add(batch.build());
            }
        }
        context.counters().input().add(messages.size());
        return rows.add(batch.build()).build();
    }

    private List<MessageField> wanted() {
        return fields.isEmpty()
                ? MessageField.ALL
                : fields.stream().filter(field -> !field.name().isBlank()).toList();
    }
}
