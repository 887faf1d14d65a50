package dev.ladle.jobs.xml;

import dev.ladle.engine.LadleException;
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
import dev.ladle.jobs.common.PreviousRow;
import dev.ladle.jobs.common.Tally;
import dev.ladle.steps.files.FileTree;
import dev.ladle.steps.files.Wildcards;
import dev.ladle.steps.xml.XmlSource;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

@Entry(
        id = "XML_WELL_FORMED",
        title = "Check if XML files are well formed",
        folder = EntryFolder.XML,
        help = "Checks that files are well-formed XML.")
public record XmlWellFormed(
        @Setting(
                tag = "arg_from_previous",
                label = "Use the previous result's rows",
                help = "Their first two fields are the file or folder and the wildcard.",
                tab = "Files")
        boolean fromRows,

        @Setting(tag = "fields/field", label = "Files", appliesIf = "!fromRows")
        List<Place> places,

        @Setting(tag = "include_subfolders", label = "Include subfolders")
        boolean subfolders,

        @Setting(tag = "success_condition", label = "Succeed if", tab = "Result")
        Rule rule,

        @Setting(
                tag = "nr_errors_less_than",
                label = "Limit",
                kind = Kind.VARIABLE_TEXT,
                initial = "10",
                appliesIf = "rule=AT_LEAST|FEW_BAD")
        String limit,

        @Setting(tag = "resultfilenames", label = "Add to the result")
        Noted noted)
        implements EntrySettings {

    public record Place(
            @Setting(tag = "source_filefolder", label = "File or folder", kind = Kind.INPUT_FILE)
            String name,

            @Setting(tag = "wildcard", label = "Wildcard", help = Wildcards.HELP, kind = Kind.VARIABLE_TEXT)
            String wildcard) {}

    public enum Rule implements AnnotatedChoice {
        @Option(code = "success_if_no_errors", label = "All are well formed")
        ALL,
        @Option(code = "success_when_at_least", label = "At least this many are well formed")
        AT_LEAST,
        @Option(code = "success_if_bad_formed_files_less", label = "Fewer than this many are not")
        FEW_BAD
    }

    public enum Noted implements AnnotatedChoice {
        @Option(code = "all_filenames", label = "All files")
        ALL,
        @Option(code = "only_well_formed_filenames", label = "The well-formed files")
        GOOD,
        @Option(code = "only_bad_formed_filenames", label = "The other files")
        BAD
    }

    @Override
    public Result run(EntryContext context, Result previous) {
        Tally tally = Tally.tryingAll(context);
        for (Place place :
                fromRows ? PreviousRow.each(previous, context, row -> new Place(row.text(0), row.text(1))) : places) {
            tally.attempt(() -> new FileTree(subfolders, true)
                    .files(
                            context.locate(context.expand(place.name())),
                            Wildcards.including(context.expandPattern(place.wildcard())))
                    .forEach(found -> tally.attempt(() -> examine(found.file(), tally))));
        }
        Result counted = tally.written(previous);
        long good = counted.lines().written();
        long bad = counted.errors();
        boolean success = switch (rule) {
            case ALL -> bad == 0;
            case AT_LEAST -> good >= context.wholeNumber("limit", limit, 10);
            case FEW_BAD -> bad < context.wholeNumber("limit", limit, 10);
        };
        return counted.with(success, success ? 0 : bad).withLines(new Result.Lines(0, 0, 0, good, 0, bad, 0));
    }

    private void examine(Location file, Tally tally) throws IOException {
        try (XmlSource xml = XmlSource.of(file)) {
            Optional<String> fault = xml.malformation();
            if (noted == Noted.ALL || (noted == Noted.BAD) == fault.isPresent()) {
                tally.addToResult(file);
            }
            if (fault.isPresent()) {
                throw new LadleException(file + " is not well formed: " + fault.get());
            }
            tally.done(file + " is well formed");
        }
    }
}
