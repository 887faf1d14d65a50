package dev.ladle.steps.output;

import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.text.Compression;
import java.util.ArrayList;
import java.util.List;

/** The settings of {@link TextFileOutput} that say which files it writes. */
public record TextTarget(
        @Setting(
                tag = "file/name",
                label = "File",
                help = "Without the extension, if that is given below.",
                kind = Kind.OUTPUT_FILE,
                appliesIf = "!nameInField",
                initial = "file")
        String name,

        @Setting(tag = "file/extention", label = "Extension", kind = Kind.VARIABLE_TEXT, initial = "txt")
        String extension,

        @Setting(tag = "fileNameInField", label = "Take the file name from a field")
        boolean nameInField,

        @Setting(
                tag = "fileNameField",
                label = "File name field",
                kind = Kind.FIELD,
                appliesIf = "nameInField",
                required = true)
        String nameField,

        @Setting(tag = "compression", formerly = "file/zipped", label = "Compression")
        Compression compression,

        @Setting(
                tag = "file/append",
                label = "Append",
                help = "Adds to the file in place, so rows written before a failure stay.",
                section = "Writing")
        boolean appends,

        @Setting(tag = "create_parent_folder", label = "Create the parent folder", absent = "Y")
        boolean createsFolder,

        @Setting(
                tag = "file/do_not_open_new_file_init",
                label = "Create no file if there are no rows",
                appliesIf = "!nameInField")
        boolean waitsForRows,

        @Setting(
                tag = "file/splitevery",
                label = "Split every ... lines",
                help = "Starts a new, numbered file after that many lines, header and footer included.",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "!nameInField")
        String splitEvery,

        @Setting(tag = "file/add_to_result_filenames", label = "Add files to the result", absent = "Y")
        boolean addsToResult,

        @Setting(tag = "", label = "Add to the name", section = "Add to the name")
        NameMarks marks,

        @Setting(tag = "file/haspartno", label = "Partition")
        boolean addsPartition,

        @Setting(
                tag = "file/is_command",
                label = "Run as a command",
                appliesIf = "runsCommand",
                section = "Not supported")
        boolean runsCommand,

        @Setting(
                tag = "file/servlet_output",
                label = "Pass output to servlet",
                help = "Writes to standard output in place of a file.",
                section = "Servlet")
        boolean toServlet) {

    List<Finding> check() {
        List<Finding> findings = new ArrayList<>();
        if (runsCommand) {
            findings.add(Finding.unsupported("Run as a command"));
        }
        if (!compression.isSupported()) {
            findings.add(Finding.unsupported(compression.label() + " compression"));
        }
        if (name.isBlank() && !nameInField && !toServlet) {
            findings.add(Finding.problem("No file is named."));
        }
        return findings;
    }
}
