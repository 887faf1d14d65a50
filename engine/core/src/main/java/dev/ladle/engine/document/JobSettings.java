package dev.ladle.engine.document;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import java.util.List;

/** The tags of a job's own that the settings dialog shows. */
public record JobSettings(
        @Setting(tag = "name", label = "Job name", tab = "Job")
        String name,

        @Setting(tag = "description", label = "Description") String description,

        @Setting(tag = "extended_description", label = "Extended description", kind = Kind.LONG_TEXT)
        String extendedDescription,

        @Setting(tag = "job_version", label = "Version") String version,

        @Setting(tag = "job_status", label = "Status", absent = "0")
        TransformationSettings.Status status,

        @Setting(
                tag = Parameter.PATH,
                label = "Parameters",
                tab = "Parameters",
                help = "Entries use a parameter as ${NAME}. A run may give it another value.")
        List<Parameter> parameters,

        @Setting(
                tag = "pass_batchid",
                label = "Pass the batch ID on",
                tab = "Settings",
                help = "What the job calls can then tell which row of the job log table it belongs to.")
        boolean passesBatchId,

        @Setting(
                tag = "shared_objects_file",
                label = "Shared objects file",
                kind = Kind.INPUT_FILE,
                help = "Holds the shared connections. Empty means shared.xml in the .kettle folder.")
        String sharedObjectsFile) {}
