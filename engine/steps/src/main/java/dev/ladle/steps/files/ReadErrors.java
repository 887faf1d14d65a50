package dev.ladle.steps.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.file.Location;
import dev.ladle.engine.file.PendingFile;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Spread;
import dev.ladle.engine.step.StepContext;
import java.io.IOException;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What Text file input and Excel input do about bad values and missing files. Nest it with an empty tag. */
public record ReadErrors(
        @Setting(
                tag = "error_ignored",
                label = "Ignore errors",
                help = "A bad value becomes null, and a required file may be missing.")
        boolean ignored,

        @Setting(tag = "error_line_skipped", label = "Skip rows that have errors", appliesIf = "ignored")
        boolean skipsRows,

        @Setting(
                tag = "error_line_files_destination_directory",
                label = "Missing files folder",
                kind = Kind.FOLDER,
                appliesIf = "ignored")
        String missingFolder,

        @Setting(
                tag = "error_line_files_extension",
                label = "Extension of the notes",
                initial = "error",
                appliesIf = "ignored")
        String missingExtension,

        @Setting(
                tag = "line_number_files_destination_directory",
                label = "Failing lines folder",
                kind = Kind.FOLDER,
                appliesIf = "ignored")
        String linesFolder,

        @Setting(
                tag = "line_number_files_extension",
                label = "Extension of the lists",
                initial = "line",
                appliesIf = "ignored")
        String linesExtension) {

    /** The listed files. A required one that is missing fails the step, or is noted if errors are ignored. */
    public List<Location> find(FileList files, StepContext context) throws IOException {
        if (!ignored) {
            return files.files(context);
        }
        List<Location> missing = new ArrayList<>();
        List<Location> found = files.find(
                context, file -> !file.isFolder(), entry -> missing.add(context.locate(context.expand(entry.name()))));
        for (Location file : missing) {
            context.log().minimal("The required file " + file + " is missing.");
            note(missingFolder, file.name(), missingExtension, "This file does not exist.\n", context);
        }
        return found;
    }

    /** Why a cluster's tasks must not run the step, if they must not. */
    public Optional<Spread> obstacle() {
        return ignored && !(missingFolder.isBlank() && linesFolder.isBlank())
                ? Optional.of(new Spread.Not("it writes notes of its errors, which a retried task would do twice"))
                : Optional.empty();
    }

    /** Adds to the list of the failing lines of a file, if such lists are asked for. */
    public void noteLines(String name, List<Long> lines, StepContext context) throws IOException {
        if (!lines.isEmpty()) {
            StringBuilder text = new StringBuilder();
            lines.forEach(line -> text.append(line).append('\n'));
            note(linesFolder, name, linesExtension, text.toString(), context);
        }
    }

    private static void note(String folder, String name, String extension, String text, StepContext context)
            throws IOException {
        if (folder.isBlank() || context.isPreview()) {
            return;
        }
        String time = context.shared(
                ReadErrors.class,
                String.class,
                () -> DateTimeFormatter.ofPattern("ddMMyyyy-HHmmss", Locale.ROOT)
                        .format(LocalDateTime.now(ZoneId.systemDefault())));
        Location file = context.locate(
                context.expand(folder) + "/" + name + "." + time + (extension.isEmpty() ? "" : "." + extension));
        if (!file.exists()) {
            context.addResultFile(file.url());
        }
        try (PendingFile out = file.append()) {
            out.write(text.getBytes(UTF_8));
            out.commit();
        }
    }
}
