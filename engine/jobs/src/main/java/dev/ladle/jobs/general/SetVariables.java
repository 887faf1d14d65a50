package dev.ladle.jobs.general;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.JobVariables;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;

@Entry(
        id = "SET_VARIABLES",
        title = "Set variables",
        folder = EntryFolder.GENERAL,
        help = "Sets variables from a list or a properties file. A listed variable with no value is removed.")
public record SetVariables(
        @Setting(tag = "fields/field", label = "Variables") List<Assignment> variables,

        @Setting(tag = "replacevars", label = "Expand variables in names and values", initial = "Y")
        boolean expands,

        @Setting(
                tag = "filename",
                label = "File",
                kind = Kind.INPUT_FILE,
                section = "Properties file",
                help = "In UTF-8. It is read before the list.")
        String file,

        @Setting(tag = "file_variable_type", label = "Valid in", appliesIf = "file")
        Scope fileScope)
        implements EntrySettings {

    public record Assignment(
            @Setting(tag = "variable_name", label = "Variable")
            String name,

            @Setting(tag = "variable_value", label = "Value", kind = Kind.VARIABLE_TEXT)
            String value,

            @Setting(tag = "variable_type", label = "Valid in", initial = "CURRENT_JOB")
            Scope scope) {}

    public enum Scope implements AnnotatedChoice {
        @Option(code = "JVM", label = "All jobs above, and all that they run")
        JVM,
        @Option(code = "CURRENT_JOB", label = "This job")
        CURRENT_JOB,
        @Option(code = "PARENT_JOB", label = "This job and its parent")
        PARENT_JOB,
        @Option(code = "ROOT_JOB", label = "All jobs above")
        ROOT_JOB
    }

    @Override
    public Result run(EntryContext context, Result previous) throws IOException {
        String path = context.expand(file);
        Map<String, String> properties = path.isEmpty() ? Map.of() : read(context.locate(path));
        properties.forEach((name, value) -> set(context, name, Optional.of(value), fileScope));
        for (Assignment variable : variables) {
            set(
                    context,
                    variable.name(),
                    Optional.of(variable.value()).filter(value -> !value.isEmpty()),
                    variable.scope());
        }
        return previous.succeeded();
    }

    private static Map<String, String> read(Location file) throws IOException {
        Properties properties = new Properties();
        try (Reader in = new InputStreamReader(file.read(), UTF_8)) {
            properties.load(in);
        } catch (IllegalArgumentException e) {
            throw new LadleException("Cannot read " + file + ": " + e.getMessage(), e);
        }
        Map<String, String> values = new TreeMap<>();
        properties.stringPropertyNames().forEach(name -> values.put(name, properties.getProperty(name, "")));
        return values;
    }

    private void set(EntryContext context, String written, Optional<String> text, Scope scope) {
        String name = expands ? context.expand(written) : written;
        Optional<String> value = expands ? text.map(context.variables()::expandMarked) : text;
        JobVariables job = context.jobVariables();

        switch (scope) {
            case JVM -> job.setForEveryRun(name, value);
            case CURRENT_JOB -> job.set(name, value, 0);
            case PARENT_JOB -> job.set(name, value, 1);
            case ROOT_JOB -> job.set(name, value, Integer.MAX_VALUE);
        }
        if (scope == Scope.PARENT_JOB && job.parent().isEmpty()) {
            throw new LadleException("The variable '" + name + "' cannot be set in the parent job: there is none.");
        }
        context.log().detailed("Set variable " + name);
    }
}
