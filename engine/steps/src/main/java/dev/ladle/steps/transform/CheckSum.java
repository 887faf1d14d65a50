package dev.ladle.steps.transform;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.Option;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Checksum;

@Step(
        id = "CheckSum",
        title = "Add a checksum",
        folder = Folder.TRANSFORM,
        help = "Adds a checksum or a digest of some fields. Values are taken as UTF-8 text, without their masks.")
public record CheckSum(
        @Setting(tag = "checksumtype", label = "Type") Algorithm algorithm,

        @Setting(
                tag = "resultfieldName",
                label = "Result field",
                kind = Kind.NEW_FIELD,
                initial = "checksum",
                required = true)
        String resultField,

        @Setting(
                tag = "resultType",
                label = "Result as",
                initial = "hexadecimal",
                appliesIf = "algorithm=MD5|SHA_1|SHA_256")
        Spelling spelling,

        @Setting(
                tag = "compatibilityMode",
                label = "Capital hexadecimal digits",
                initial = "N",
                absent = "Y",
                appliesIf = "spelling=HEXADECIMAL",
                help = "Kettle's compatibility mode, but with the whole digest.")
        boolean capitals,

        @Setting(
                tag = "oldChecksumBehaviour",
                label = "Count a null as the word null",
                initial = "N",
                absent = "Y",
                help = "As Kettle did before version 8. Otherwise a null adds nothing.")
        boolean spellsNull,

        @Setting(
                tag = "fieldSeparatorString",
                label = "Separator",
                help = "Put between the values, so that ab, c differs from a, bc.")
        String separator,

        @Setting(tag = "fields/field", label = "Fields", help = "With none, all fields are used.")
        List<Summed> fields)
        implements PassesValues {

    public record Summed(
            @Setting(tag = "name", label = "Field", kind = Kind.FIELD, required = true)
            String name) {}

    public enum Algorithm implements AnnotatedChoice {
        @Option(code = "CRC32", label = "CRC-32")
        CRC32,
        @Option(code = "ADLER32", label = "Adler-32")
        ADLER32,
        @Option(code = "MD5", label = "MD5")
        MD5,
        @Option(code = "SHA-1", label = "SHA-1")
        SHA_1,
        @Option(code = "SHA-256", label = "SHA-256")
        SHA_256;

        boolean isDigest() {
            return this != CRC32 && this != ADLER32;
        }
    }

    public enum Spelling implements AnnotatedChoice {
        @Option(code = "string", label = "Decimal bytes, such as 12-193-117")
        DECIMAL,
        @Option(code = "hexadecimal", label = "Hexadecimal")
        HEXADECIMAL,
        @Option(code = "binary", label = "Binary")
        BINARY
    }

    @Override
    public Schema output(StepInputs inputs) {
        return inputs.main().plus(result(inputs.variables()));
    }

    private Field result(Variables variables) {
        ValueType digest = spelling == Spelling.BINARY ? ValueType.BINARY : ValueType.STRING;
        return Conversions.of(variables)
                .newField(variables.expand(resultField), algorithm.isDigest() ? digest : ValueType.INTEGER);
    }

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW;
    }

    @Override
    public List<Finding> check() {
        return capitals && algorithm.isDigest() && spelling == Spelling.HEXADECIMAL
                ? List.of(Finding.difference(
                        "The digest is whole. Kettle's compatibility mode spoils many of its bytes."))
                : List.of();
    }

    @Override
    public Operator open(StepContext context) {
        if (resultField.isEmpty()) {
            throw new LadleException("The result field has no name.");
        }
        Field result = result(context.variables());
        return Operator.mapping(input -> {
            Schema output = input.plus(result);
            int[] columns = fields.isEmpty()
                    ? IntStream.range(0, input.size()).toArray()
                    : input.require(fields.stream().map(Summed::name).toList());
            SummedBytes bytes =
                    new SummedBytes(input, columns, separator, spellsNull, Conversions.of(context.variables()));
            return (rows, errors) -> {
                SummedBytes.Rows values = bytes.of(rows, errors.coded("CheckSum001"));
                return rows.plus(
                        output,
                        algorithm.isDigest() ? digests(values, rows.size(), result.type()) : sums(values, rows.size()));
            };
        });
    }

    private Column sums(SummedBytes.Rows values, int size) {
        Checksum sum = algorithm == Algorithm.CRC32 ? new CRC32() : new Adler32();
        SummedBytes.Sink sink = sum::update;
        long[] sums = new long[size];
        for (int row = 0; row < size; row++) {
            sum.reset();
            values.feed(row, sink);
            sums[row] = sum.getValue();
        }
        return LongColumn.of(sums);
    }

    private Column digests(SummedBytes.Rows values, int size, ValueType type) {
        MessageDigest digest = newDigest();
        SummedBytes.Sink sink = digest::update;
        HexFormat hex = capitals ? HexFormat.of().withUpperCase() : HexFormat.of();
        ColumnBuilder digests = ColumnBuilder.of(type, size);
        for (int row = 0; row < size; row++) {
            values.feed(row, sink);
            byte[] bytes = digest.digest();
            digests.add(
                    switch (spelling) {
                        case BINARY -> bytes;
                        case HEXADECIMAL -> hex.formatHex(bytes);
                        case DECIMAL ->
                            IntStream.range(0, bytes.length)
                                    .mapToObj(i -> Integer.toString(Byte.toUnsignedInt(bytes[i])))
                                    .collect(Collectors.joining("-"));
                    });
        }
        return digests.build();
    }

    private MessageDigest newDigest() {
        try {
            return MessageDigest.getInstance(algorithm.code());
        } catch (NoSuchAlgorithmException e) {
            throw new LadleException("This Java has no " + algorithm.label() + ".", e);
        }
    }
}
