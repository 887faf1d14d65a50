package dev.ladle.jobs.conditions;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import dev.ladle.jobs.common.PreviousRow;
import dev.ladle.jobs.common.Tally;
import dev.ladle.steps.files.FileTree;
import dev.ladle.steps.files.Wildcards;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

@Entry(
        id = "EVAL_FILES_METRICS",
        title = "Evaluate files metrics",
        folder = EntryFolder.CONDITIONS,
        help = "Tests the number of some files, or their total size.")
public record FileMetrics(
        @Setting(tag = "source_files", label = "Take the files from")
        Origin origin,

        @Setting(tag = "fields/field", label = "Files", appliesIf = "origin=TABLE")
        List<Place> places,

        @Setting(
                tag = "result_filenames_wildcard",
                label = "Wildcard",
                help = Wildcards.HELP,
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "origin=RESULT_FILES")
        String resultWildcard,

        @Setting(
                tag = "Result_field_file",
                label = "File field",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "origin=RESULT_ROWS",
                required = true)
        String fileField,

        @Setting(
                tag = "Result_field_wildcard",
                label = "Wildcard field",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "origin=RESULT_ROWS")
        String wildcardField,

        @Setting(
                tag = "Result_field_includesubfolders",
                label = "Subfolders field",
                help = "Y includes them.",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "origin=RESULT_ROWS")
        String subfoldersField,

        @Setting(tag = "evaluation_type", label = "Measure", section = "Succeed if")
        Measure measure,

        @Setting(tag = "scale", label = "Unit", appliesIf = "measure=SIZE")
        Unit unit,

        @Setting(tag = "successnumbercondition", label = "It is", initial = "greater")
        Comparison comparison,

        @Setting(
                tag = "comparevalue",
                label = "Value",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "comparison=" + Comparison.WITH_A_VALUE)
        String value,

        @Setting(tag = "minvalue", label = "Lowest", kind = Kind.VARIABLE_TEXT, appliesIf = "comparison=BETWEEN")
        String lowest,

        @Setting(tag = "maxvalue", label = "Highest", kind = Kind.VARIABLE_TEXT, appliesIf = "comparison=BETWEEN")
        String highest)
        implements EntrySettings {

    public record Place(
            @Setting(tag = "source_filefolder", label = "File or folder", kind = Kind.INPUT_FILE)
            String name,

            @Setting(tag = "wildcard", label = "Wildcard", help = Wildcards.HELP, kind = Kind.VARIABLE_TEXT)
            String wildcard,

            @Setting(tag = "include_subFolders", label = "Subfolders")
            boolean subfolders) {}

    public enum Origin implements AnnotatedChoice {
        @Option(code = "files", label = "The table below")
        TABLE,
        @Option(code = "filenamesresult", label = "The previous result's files")
        RESULT_FILES,
        @Option(code = "previousresult", label = "The previous result's rows")
        RESULT_ROWS
    }

    public enum Measure implements AnnotatedChoice {
        @Option(code = "size", label = "Total size")
        SIZE,
        @Option(code = "count", label = "Number of files")
        COUNT
    }

    public enum Unit implements AnnotatedChoice {
        @Option(code = "bytes", label = "Bytes")
        BYTES,
        @Option(code = "kbytes", label = "Kilobytes")
        KILOBYTES,
        @Option(code = "mbytes", label = "Megabytes")
        MEGABYTES,
        @Option(code = "gbytes", label = "Gigabytes")
        GIGABYTES;

        long bytes() {
            return switch (this) {
                case BYTES -> 1;
                case KILOBYTES -> 1 << 10;
                case MEGABYTES -> 1 << 20;
                case GIGABYTES -> 1 << 30;
            };
        }
    }

    @Override
    public Result run(EntryContext context, Result previous) throws IOException {
        Tally tally = Tally.tryingAll(context);
        long total = 0;
        for (Location file : files(previous, tally, context)) {
            total += measure == Measure.SIZE ? file.size() : 1;
        }
        context.log().detailed(measure.label() + ": " + total);
        BigDecimal scale = BigDecimal.valueOf(measure == Measure.SIZE ? unit.bytes() : 1);
        boolean holds = comparison.holds(
                BigDecimal.valueOf(total),
                new Comparison.Operands(context.expand(value), context.expand(lowest), context.expand(highest)),
                text -> Comparison.number(text).multiply(scale));
        // As in Kettle, a place that is missing counts as an error, but the others choose the hop.
        return previous.with(holds, tally.result(previous).errors());
    }

    private List<Location> files(Result previous, Tally tally, EntryContext context) {
        if (origin == Origin.RESULT_FILES) {
            Predicate<String> names = Wildcards.including(context.expandPattern(resultWildcard));
            return previous.files().stream()
                    .map(file -> context.locate(file.url()))
                    .filter(file -> file.exists() && names.test(file.name()))
                    .toList();
        }
        if (origin == Origin.TABLE && places.isEmpty()) {
            throw new LadleException("No file is named.");
        }
        List<Location> files = new ArrayList<>();
        for (Place place :
                origin == Origin.TABLE ? places : PreviousRow.each(previous, context, row -> placeIn(row, context))) {
            tally.attempt(() -> new FileTree(place.subfolders(), true)
                    .matching(context.locate(context.expand(place.name())), context.expandPattern(place.wildcard()))
                    .forEach(found -> files.add(found.file())));
        }
        return files;
    }

    private Place placeIn(PreviousRow row, Environment environment) {
        return new Place(
                row.text(environment.expand(fileField)),
                wildcardField.isEmpty() ? "" : row.text(environment.expand(wildcardField)),
                !subfoldersField.isEmpty()
                        && row.text(environment.expand(subfoldersField)).equalsIgnoreCase("Y"));
    }
}
