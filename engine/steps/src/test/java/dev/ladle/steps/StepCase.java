package dev.ladle.steps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.variable.Variables;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * One behaviour of a step, read from a {@code .cases} file. A section starts with a word in the first column and goes on
 * over the indented lines below it; lines that start with # are comments.
 *
 * <pre>{@code
 * case min skips a leading null
 * step GroupBy                    its settings follow as Kettle's XML; the step is named "step"
 *   <group>...</group>
 * input [NAME]                    rows from a step of that name; name it for info steps and second inputs
 *   key:String | amount:Integer:0000      name:type, then optionally :mask
 *   a          | <null>
 * expect [NAME]                   the step's rows, or those that reach a target step of that name; no lines means no rows
 * expect-unordered [NAME]
 * rejects                         adds an error hop, whose rows end in error_field:String and error_code:String
 * fails TEXT                      the run fails with an error that holds TEXT (repeat for more); without it, it must succeed
 * logs TEXT                       the log holds TEXT
 * variable NAME=value             ${DIR} is an empty folder of the case's own, and its working folder
 * file NAME                       lines of a UTF-8 file in ${DIR}, each ended by a line feed unless it ends in <end>
 * wrote NAME                      the same, after the run
 * absent NAME                     there is no such file after the run
 * info                            XML among the transformation's own settings, such as a partition schema
 * with                            XML beside the steps, such as a connection
 * }</pre>
 *
 * Dates are ISO in UTC ({@code 2020-01-31}, {@code 2020-01-31 10:00:00.5}), Binary is hex, and text may hold {@code <null>
 * <empty> <sp> <tab> <lf> <cr> <bar> <bom>}.
 */
record StepCase(String title, List<Section> sections) {

    record Section(String word, String argument, List<String> lines) {
        String text() {
            return Table.unescape(lines.stream()
                    .map(line -> line + "\n")
                    .collect(Collectors.joining())
                    .replace("<end>\n", ""));
        }

        String name(String otherwise) {
            return argument.isEmpty() ? otherwise : argument;
        }
    }

    static List<StepCase> read(Path file) throws IOException {
        List<StepCase> cases = new ArrayList<>();
        for (String line : Files.readAllLines(file)) {
            if (line.isBlank() || line.startsWith("#")) {
                continue;
            }
            String[] words = (line + " ").split(" ", 2);
            if (words[0].isEmpty()) {
                cases.getLast().sections.getLast().lines.add(line.strip());
            } else if (words[0].equals("case")) {
                cases.add(new StepCase(file.getFileName() + ": " + words[1].strip(), new ArrayList<>()));
            } else {
                cases.getLast().sections.add(new Section(words[0], words[1].strip(), new ArrayList<>()));
            }
        }
        return cases;
    }

    void verify(EngineSetup setup, Path folder) throws IOException {
        Flow flow = new Flow();
        StringWriter log = new StringWriter();
        Variables variables = Variables.NONE
                .with("DIR", folder.toString())
                .with("user.dir", folder.toString())
                .with("java.io.tmpdir", folder.toString());
        RunOptions options = RunOptions.defaults().logging(LogLevel.BASIC, line -> log.append(line.text() + "\n"));
        Map<Section, Table> seen = new HashMap<>();
        for (Section section : sections) {
            Table table = new Table();
            seen.put(section, table);
            switch (section.word) {
                case "step" -> flow.step("step", section.argument, String.join("\n", section.lines));
                case "info" -> flow.info(String.join("\n", section.lines));
                case "with" -> flow.with(String.join("\n", section.lines));
                case "input" -> {
                    Table rows = Table.of(section.lines);
                    String name = section.name("input");
                    flow.step(name, "DataGrid", declaration(rows)).hops(name, "step");
                    options = options.replacing(name, rows.source(setup.batchSize()));
                }
                case "expect", "expect-unordered" -> {
                    if (!section.argument.isEmpty()) {
                        flow.dummies(section.argument).hops("step", section.argument);
                    }
                    options = options.tapping(section.name("step"), Port.OUTPUT, table);
                }
                case "rejects" -> {
                    flow.dummies("rejects")
                            .errorHop(
                                    "step",
                                    "rejects",
                                    "<fields_valuename>error_field</fields_valuename><codes_valuename>error_code</codes_valuename>");
                    options = options.tapping("rejects", Port.OUTPUT, table);
                }
                case "variable" ->
                    variables = variables.with(
                            section.argument.split("=", 2)[0], section.argument.split("=", 2)[1]);
                case "file" -> Files.writeString(folder.resolve(section.argument), section.text());
                case "fails", "logs", "wrote", "absent" -> {}
                default -> throw new IllegalArgumentException("No such section: " + section.word);
            }
        }
        RunResult result = setup.run(flow.plan(), options.variables(variables));
        if (sections.stream().noneMatch(section -> section.word.equals("fails"))) {
            result.failure().ifPresent(failure -> {
                throw new AssertionError(failure.describe(), failure.cause());
            });
        }
        for (Section section : sections) {
            switch (section.word) {
                case "expect", "expect-unordered", "rejects" -> compare(section, seen.get(section));
                case "fails" ->
                    assertThat(result.failure().map(RunResult.Failure::describe).orElse("(the run did not fail)"))
                            .contains(section.argument);
                case "logs" -> assertThat(log.toString()).contains(Table.unescape(section.argument));
                case "wrote" ->
                    assertThat(Files.readString(folder.resolve(section.argument)))
                            .isEqualTo(section.text());
                case "absent" -> assertThat(folder.resolve(section.argument)).doesNotExist();
                default -> {}
            }
        }
    }

    /** Tells the design-time fields of an input, which matter when it has no rows. */
    private static String declaration(Table rows) {
        return rows.schema().fields().stream()
                .map(field -> "<field><name>%s</name><type>%s</type></field>"
                        .formatted(field.name(), field.type().code()))
                .collect(Collectors.joining("", "<fields>", "</fields>"));
    }

    private static void compare(Section section, Table actual) {
        Table expected = Table.of(section.lines);
        if (!actual.rows().isEmpty() && !expected.rows().isEmpty()) {
            assertThat(actual.header()).isEqualTo(expected.header());
        }
        if (section.word.equals("expect-unordered")) {
            assertThat(actual.lines()).containsExactlyInAnyOrderElementsOf(expected.lines());
        } else {
            assertThat(actual.lines()).as(section.word + " " + section.argument).isEqualTo(expected.lines());
        }
    }
}
