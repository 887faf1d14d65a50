package dev.ladle.steps.files;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Spread;
import dev.ladle.engine.step.StepContext;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A step's files as the parts of a cluster's tasks. Small files go together, and large ones are cut if they can be. */
record FileParts(SplitsFiles step) implements Spread.Parts {
    private static final Pattern OTHER_SCHEME = Pattern.compile("(?i)(?!file:)[a-z][a-z0-9]+:.*");

    /** A file as the driver saw it. One that is missing has the size -1, and is for the step to complain of. */
    private record Seen(String url, long size) implements Serializable {
        static Seen of(Location file) throws IOException {
            return new Seen(file.url(), file.exists() ? file.size() : -1);
        }

        Location again(StepContext context) throws IOException {
            Location file = context.locate(url);
            if (of(file).size != size) {
                throw new LadleException(file + " is missing on a worker, or differs from the driver's."
                        + " All must see the same file at that path, and it must not change during the run.");
            }
            return file;
        }
    }

    private record Whole(List<Seen> files) implements Serializable {}

    private record Cut(Seen file, Serializable stretch) implements Serializable {}

    static Spread of(SplitsFiles step, FileList files, Environment environment) {
        List<FileList.Entry> entries = files.entries().stream()
                .filter(entry -> !environment.expand(entry.name()).isBlank())
                .toList();
        List<Path> paths = entries.stream()
                .flatMap(entry -> plainPath(environment.expand(entry.name()), environment).stream())
                .toList();
        if (paths.isEmpty() || paths.size() < entries.size()) {
            return new Spread.Not("it does not read plain files");
        }
        boolean several = paths.size() > 1
                || Files.isDirectory(paths.getFirst())
                || (!Files.exists(paths.getFirst())
                        && !entries.getFirst().wildcard().isEmpty());
        if (several && step.carriesOver()) {
            return new Spread.Not("the rows of a file depend on the files before it");
        }
        return several || step.cutter().isPresent()
                ? new FileParts(step)
                : new Spread.Not("it reads one file, which cannot be cut");
    }

    /** Empty for a pipe or a device, which can be read only once, and for what lies in an archive or on a server. */
    private static Optional<Path> plainPath(String name, Environment environment) {
        return OTHER_SCHEME.matcher(name).matches()
                ? Optional.empty()
                : environment
                        .locate(name)
                        .path()
                        .filter(path -> !path.startsWith("/dev"))
                        .filter(path -> Files.isRegularFile(path) || Files.isDirectory(path) || !Files.exists(path));
    }

    @Override
    public List<Serializable> cut(StepContext context, int wanted, long mostBytes) throws IOException {
        List<Seen> files = new ArrayList<>();
        for (Location file : step.listed(context)) {
            files.add(Seen.of(file));
        }
        // What was taken for one file may have turned out to be a folder.
        if (files.isEmpty() || (files.size() > 1 && step.carriesOver())) {
            return List.of(new Whole(List.copyOf(files)));
        }
        long bytes = Math.clamp(files.stream().mapToLong(Seen::size).sum() / wanted, 1, mostBytes);
        List<Serializable> parts = new ArrayList<>();
        List<Seen> together = new ArrayList<>();
        long room = 0;
        for (Seen file : files) {
            List<Cut> stretches = file.size > bytes ? stretchesOf(file, bytes, context) : List.of();
            if (!stretches.isEmpty()) {
                parts.addAll(stretches);
                room = 0;
            } else {
                if (room <= 0) {
                    together = new ArrayList<>();
                    parts.add(new Whole(together));
                    room = bytes;
                }
                together.add(file);
                room -= file.size;
            }
        }
        return parts;
    }

    /** None for a file with a fault. That is left for its task to meet, since a file before it may hold an earlier one. */
    private List<Cut> stretchesOf(Seen file, long bytes, StepContext context) {
        Optional<SplitsFiles.Cutter> cutter = step.cutter();
        try {
            return cutter.isEmpty()
                    ? List.of()
                    : cutter.get().cut(context, context.locate(file.url), bytes).stream()
                            .map(stretch -> new Cut(file, stretch))
                            .toList();
        } catch (IOException | LadleException _) {
            return List.of();
        }
    }

    @Override
    public Operator open(StepContext context, Serializable part) throws IOException {
        if (part instanceof Cut(var file, var stretch)) {
            return step.cutter().orElseThrow().open(context, file.again(context), stretch);
        }
        List<Location> files = new ArrayList<>();
        for (Seen file : ((Whole) part).files) {
            files.add(file.again(context));
        }
        return step.open(context, files);
    }
}
