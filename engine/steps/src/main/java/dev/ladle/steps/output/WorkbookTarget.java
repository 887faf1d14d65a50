package dev.ladle.steps.output;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;

/** The settings of the Excel steps that say which files they write. Nest it with an empty tag. */
public record WorkbookTarget(
        @Setting(
                tag = "file/name",
                label = "File",
                help = "Without the extension, if that is given below.",
                kind = Kind.OUTPUT_FILE,
                initial = "file",
                required = true)
        String name,

        @Setting(
                tag = "file/extention",
                label = "Extension",
                kind = Kind.VARIABLE_TEXT,
                initial = "xlsx",
                suggestions = {"xlsx", "xls"})
        String extension,

        @Setting(tag = "file/create_parent_folder", formerly = "file/create_parent", label = "Create the parent folder")
        boolean createsFolder,

        @Setting(tag = "file/do_not_open_newfile_init", label = "Create no file if there are no rows")
        boolean waitsForRows,

        @Setting(
                tag = "file/splitevery",
                label = "Split every ... rows",
                help = "Starts a new, numbered file after that many rows.")
        int splitEvery,

        @Setting(tag = "add_to_result_filenames", label = "Add files to the result", absent = "Y")
        boolean addsToResult,

        @Setting(tag = "", label = "Add to the name", section = "Add to the name")
        NameMarks marks) {}
