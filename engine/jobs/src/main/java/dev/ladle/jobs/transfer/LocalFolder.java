package dev.ladle.jobs.transfer;

import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Environment;
import dev.ladle.steps.files.FileOperations;
import dev.ladle.steps.files.FileTree;
import dev.ladle.steps.files.Wildcards;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;

/** The folder that an entry uploads from. */
final class LocalFolder {
    private LocalFolder() {}

    static List<Location> files(String setting, Environment environment) throws IOException {
        Location folder = FileOperations.folder(environment.locate(environment.expand(setting)), false);
        return new FileTree(false, false)
                .files(folder, _ -> true).stream().map(FileTree.Found::file).toList();
    }

    static List<Location> matching(List<Location> files, String wildcard, Environment environment) {
        Predicate<String> names = Wildcards.including(environment.expandPattern(wildcard));
        return files.stream().filter(file -> names.test(file.name())).toList();
    }
}
