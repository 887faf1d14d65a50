package dev.ladle.steps.input;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Spread;
import dev.ladle.engine.step.Spreads;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Option;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;

@Step(
        id = "RandomValue",
        title = "Generate random value",
        folder = Folder.INPUT,
        help = "Adds random values to each row. With no input, it gives one row.")
public record RandomValue(
        @Setting(tag = "fields/field", label = "Fields") List<Wanted> fields) implements StepSettings, Spreads {

    public enum Sort implements AnnotatedChoice {
        @Option(code = "random number", label = "Number from 0 to 1")
        NUMBER,
        @Option(code = "random integer", label = "Integer")
        INTEGER,
        @Option(code = "random string", label = "Text")
        TEXT,
        @Option(code = "random uuid", label = "UUID")
        UUID_ANY,
        @Option(code = "random uuid4", label = "UUID, version 4")
        UUID_4,
        @Option(code = "random machmacmd5", label = "128 bits in hexadecimal")
        BITS_128,
        @Option(code = "random machmacsha1", label = "160 bits in hexadecimal")
        BITS_160
    }

    public record Wanted(
            @Setting(tag = "name", label = "Name", kind = Kind.NEW_FIELD, required = true)
            String name,

            @Setting(tag = "type", label = "Value") Sort sort) {

        Field field(Conversions conversions) {
            return switch (sort) {
                case NUMBER -> conversions.newField(name, ValueType.NUMBER).withSize(10, 5);
                case INTEGER -> conversions.newField(name, ValueType.INTEGER).withSize(10, 0);
                case TEXT -> Field.of(name, ValueType.STRING).withSize(13, 0);
                case UUID_ANY, UUID_4 -> Field.of(name, ValueType.STRING).withSize(36, 0);
                case BITS_128, BITS_160 -> Field.of(name, ValueType.STRING).withSize(100, 0);
            };
        }

        Object next() {
            ThreadLocalRandom random = ThreadLocalRandom.current();
            return switch (sort) {
                case NUMBER -> random.nextDouble();
                case INTEGER -> (long) random.nextInt();
                case TEXT -> Long.toString(random.nextLong() >>> 1, 32);
                case UUID_ANY, UUID_4 -> UUID.randomUUID().toString();
                case BITS_128, BITS_160 -> Secure.hex(sort == Sort.BITS_128 ? 16 : 20);
            };
        }
    }

    private static final class Secure {
        private static final SecureRandom RANDOM = new SecureRandom();

        static String hex(int length) {
            byte[] bytes = new byte[length];
            RANDOM.nextBytes(bytes);
            return HexFormat.of().formatHex(bytes);
        }
    }

    @Override
    public Schema output(StepInputs inputs) {
        return output(inputs.main(), inputs.variables());
    }

    private Schema output(Schema input, Variables variables) {
        return input.plus(fields.stream()
                .map(wanted -> wanted.field(Conversions.of(variables)))
                .toList());
    }

    @Override
    public Spread spread(Schema input, Environment environment) {
        return new Spread.Not("a retried task would give other values");
    }

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW;
    }

    @Override
    public Operator open(StepContext context) {
        return Operator.inOrder((in, out) -> {
            Schema output = output(in.schema(), context.variables());
            for (Batch rows : in.isConnected() ? in : List.of(new Batch(Schema.EMPTY, 1))) {
                out.emitLater(emitter -> emitter.emit(withValues(rows, output)));
            }
        });
    }

    private Batch withValues(Batch rows, Schema output) {
        Column[] added = new Column[fields.size()];
        for (int i = 0; i < added.length; i++) {
            ColumnBuilder column =
                    ColumnBuilder.of(output.field(rows.schema().size() + i).type(), rows.size());
            for (int row = 0; row < rows.size(); row++) {
                column.add(fields.get(i).next());
            }
            added[i] = column.build();
        }
        return rows.plus(output, added);
    }
}
