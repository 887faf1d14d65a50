package dev.ladle.engine.document;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import java.util.List;

/** The tags of {@link Transformation#info()} that the settings dialog shows. */
public record TransformationSettings(
        @Setting(tag = "name", label = "Transformation name", tab = "Transformation")
        String name,

        @Setting(tag = "description", label = "Description") String description,

        @Setting(tag = "extended_description", label = "Extended description", kind = Kind.LONG_TEXT)
        String extendedDescription,

        @Setting(tag = "trans_version", label = "Version") String version,

        @Setting(
                tag = Parameter.PATH,
                label = "Parameters",
                tab = "Parameters",
                help = "Steps use a parameter as ${NAME}. A run may give it another value.")
        List<Parameter> parameters,

        @Setting(
                tag = "size_rowset",
                label = "Rows in a hop",
                absent = "10000",
                tab = "Miscellaneous",
                help = "How many rows may wait between two steps.")
        int rowSetSize,

        @Setting(tag = "feedback_shown", label = "Log the progress of steps", absent = "Y")
        boolean feedback,

        @Setting(tag = "feedback_size", label = "Rows between progress lines", absent = "50000", appliesIf = "feedback")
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
        String sharedObjectsFile) {}
