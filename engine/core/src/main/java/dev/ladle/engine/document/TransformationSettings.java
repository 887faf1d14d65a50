package dev.ladle.engine.document;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import java.util.List;

/** The tags of {@link Transformation#info()} that the settings dialog shows. */
public record TransformationSettings(
        @Setting(tag = "name", label = "Transformation name", tab = "Transformation")
        String name,

        @Setting(tag = "description", label = "Description") String description,

        @Setting(tag = "extended_description", label = "Extended description", kind = Kind.LONG_TEXT)
        String extendedDescription,

        @Setting(tag = "trans_version", label = "Version") String version,

        @Setting(tag = "trans_status", label = "Status", absent = "0")
        Status status,

        @Setting(
                tag = Parameter.PATH,
                label = "Parameters",
                tab = "Parameters",
                help = "Steps use a parameter as ${NAME}. A run may give it another value.")
        List<Parameter> parameters,

        @Setting(tag = "maxdate", label = "Dates", tab = "Dates")
        MaxDate maxDate,

        @Setting(
                tag = "dependencies/dependency",
                label = "Dependencies",
                tab = "Dependencies",
                help =
                        "If one of these tables has a later date than at the last good run, the date range starts in 1900 again. This needs the transformation log table.")
        List<Dependency> dependencies,

        @Setting(
                tag = "size_rowset",
                label = "Rows in a hop",
                absent = "10000",
                tab = "Miscellaneous",
                help = "How many rows may wait between two steps.")
        int rowSetSize,

        @Setting(tag = "feedback_shown", label = "Log the progress of steps", absent = "Y")
        boolean feedback,

        @Setting(tag = "feedback_size", label = "Rows per progress line", absent = "50000", appliesIf = "feedback")
        int feedbackRows,

        @Setting(
                tag = "unique_connections",
                label = "Make the transformation database transactional",
                help = "Steps share one connection per name, which is committed or rolled back at the end.")
        boolean transactional,

        @Setting(
                tag = "shared_objects_file",
                label = "Shared objects file",
                kind = Kind.INPUT_FILE,
                help = "Holds the shared connections. Empty means shared.xml in the .kettle folder.")
        String sharedObjectsFile,

        @Setting(tag = "", label = "Monitoring", tab = "Monitoring")
        Monitoring monitoring) {

    public enum Status implements AnnotatedChoice {
        @Option(code = "0", label = "None")
        NONE,
        @Option(code = "1", label = "Draft")
        DRAFT,
        @Option(code = "2", label = "Production")
        PRODUCTION
    }

    public record MaxDate(
            @Setting(tag = "connection", label = "Connection", kind = Kind.CONNECTION)
            String source,

            @Setting(tag = "table", label = "Table", kind = Kind.VARIABLE_TEXT)
            String table,

            @Setting(
                    tag = "field",
                    label = "Date column",
                    kind = Kind.VARIABLE_TEXT,
                    help = "Its latest date ends the date range that Get system info gives.")
            String column,

            @Setting(tag = "offset", label = "Offset in seconds", absent = "0.0", help = "Added to that date.")
            String offset,

            @Setting(
                    tag = "maxdiff",
                    label = "Maximum difference",
                    absent = "0.0",
                    help = "The longest date range, in seconds. 0 means no limit.")
            String longest) {}

    public record Dependency(
            @Setting(tag = "connection", label = "Connection", kind = Kind.CONNECTION)
            String connection,

            @Setting(tag = "table", label = "Table", kind = Kind.VARIABLE_TEXT)
            String table,

            @Setting(tag = "field", label = "Date column", kind = Kind.VARIABLE_TEXT)
            String column) {}

    public record Monitoring(
            @Setting(
                    tag = "capture_step_performance",
                    label = "Monitor the performance of steps",
                    help =
                            "Samples the counters of each step, for the performance log table and the Performance Graph.")
            boolean enabled,

            @Setting(
                    tag = "step_performance_capturing_delay",
                    label = "Milliseconds between samples",
                    absent = "1000",
                    appliesIf = "enabled")
            int milliseconds,

            @Setting(
                    tag = "step_performance_capturing_size_limit",
                    label = "Samples in the graph",
                    absent = "100",
                    appliesIf = "enabled")
            int mostSamples) {}
}
