package dev.ladle.steps.utility;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.files.EachRow;
import dev.ladle.steps.files.FileOperations;
import dev.ladle.steps.process.ChildProcess;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

@Step(
        id = "ExecProcess",
        title = "Execute a process",
        folder = Folder.UTILITY,
        help = "Runs a program for each row, and adds what it printed. No shell is involved.")
public record ExecuteProcess(
        @Setting(
                tag = "processfield",
                label = "Command field",
                kind = Kind.FIELD,
                required = true,
                help = "Without argument fields, the command is split at its spaces.")
        String commandField,

        @Setting(tag = "argumentsInFields", label = "Take arguments from fields")
        boolean hasArguments,

        @Setting(tag = "argumentFields/argumentField", label = "Arguments", appliesIf = "hasArguments")
        List<Argument> arguments,

        @Setting(tag = "failwhennotsuccess", label = "Fail unless the exit status is 0")
        boolean failUnlessSuccess,

        @Setting(
                tag = "resultfieldname",
                label = "Output",
                section = "New fields",
                kind = Kind.NEW_FIELD,
                initial = "Result output",
                required = true)
        String outputField,

        @Setting(tag = "errorfieldname", label = "Error output", kind = Kind.NEW_FIELD, initial = "Error output")
        String errorField,

        @Setting(tag = "exitvaluefieldname", label = "Exit status", kind = Kind.NEW_FIELD, initial = "Exit value")
        String statusField,

        @Setting(tag = "outputlinedelimiter", label = "Join lines with", kind = Kind.VARIABLE_TEXT)
        String lineDelimiter)
        implements StepSettings {

    private static final int MOST_MEGABYTES = 64;

    public record Argument(
            @Setting(tag = "argumentFieldName", label = "Field", kind = Kind.FIELD)
            String field) {}

    private record Ending(String output, String errors, long status) {}

    @Override
    public Schema output(StepInputs inputs) {
        return inputs.main().plus(added(inputs.variables()));
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.WRITES);
    }

    @Override
    public Operator open(StepContext context) {
        List<String> read = new ArrayList<>(List.of(commandField));
        if (hasArguments) {
            arguments.forEach(argument -> read.add(argument.field()));
        }
        return new EachRow(context, "ExecProcess001", read, added(context.variables()), texts -> {
            if (texts.getFirst().isBlank()) {
                throw new LadleException("No command is given.");
            }
            Ending ending =
                    run(hasArguments ? texts : List.of(texts.getFirst().strip().split("\\s+")), context);
            if (failUnlessSuccess && ending.status() != 0) {
                throw new LadleException("The exit status is " + ending.status() + ": "
                        + (ending.errors().isEmpty() ? ending.output() : ending.errors()));
            }
            return named(ending.output(), ending.errors(), ending.status());
        });
    }

    private List<Field> added(Variables variables) {
        return named(
                Field.of(variables.expand(outputField), ValueType.STRING).withSize(100, -1),
                Field.of(variables.expand(errorField), ValueType.STRING).withSize(100, -1),
                Field.of(variables.expand(statusField), ValueType.INTEGER).withSize(10, 0));
    }

    /** Leaves out what has no field. */
    private <T> List<T> named(T output, T errors, T status) {
        List<T> all = new ArrayList<>(List.of(output));
        if (!errorField.isEmpty()) {
            all.add(errors);
        }
        if (!statusField.isEmpty()) {
            all.add(status);
        }
        return all;
    }

    private Ending run(List<String> command, StepContext context) throws IOException, InterruptedException {
        Process process;
        try {
            process = new ProcessBuilder(command)
                    .directory(FileOperations.local(context.locate(".")).toFile())
                    .start();
        } catch (IOException e) {
            return new Ending("", LadleException.describe(e), 1);
        }
        String delimiter = context.expand(lineDelimiter);
        StringBuilder output = new StringBuilder();
        StringBuilder errors = new StringBuilder();
        int status = ChildProcess.await(
                process,
                stream -> output.append(joinedLines(stream, delimiter)),
                stream -> errors.append(joinedLines(stream, delimiter)));
        return new Ending(output.toString(), errors.toString(), status);
    }

    private static String joinedLines(InputStream stream, String delimiter) throws IOException {
        byte[] bytes = stream.readNBytes(MOST_MEGABYTES << 20);
        if (stream.read() >= 0) {
            throw new LadleException("The program printed more than " + MOST_MEGABYTES + " MB, the most for a field.");
        }
        return new String(bytes, UTF_8).lines().dropWhile(String::isEmpty).collect(Collectors.joining(delimiter));
    }
}
