package dev.ladle.jobs.files;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.jobs.common.PreviousRow;
import dev.ladle.steps.files.Wildcards;
import java.util.List;

/** The table of files, folders and wildcards of Delete files and Add filenames to result. */
public record FileSelection(
        @Setting(
                tag = "arg_from_previous",
                label = "Use the previous result's rows",
                help = "Their first two fields are the file or folder and the wildcard.")
        boolean fromRows,

        @Setting(tag = "fields/field", label = "Files", appliesIf = "!fromRows")
        List<Place> places,

        @Setting(tag = "include_subfolders", label = "Include subfolders")
        boolean subfolders) {

    public record Place(
            @Setting(tag = "name", label = "File or folder", kind = Kind.INPUT_FILE)
            String name,

            @Setting(tag = "filemask", label = "Wildcard", help = Wildcards.HELP, kind = Kind.VARIABLE_TEXT)
            String wildcard) {}

    Iterable<Place> each(Result previous, Environment environment) {
        return fromRows ? PreviousRow.each(previous, environment, row -> new Place(row.text(0), row.text(1))) : places;
    }
}
