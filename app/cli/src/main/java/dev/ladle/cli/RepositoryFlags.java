package dev.ladle.cli;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** All that Pan and Kitchen do with a repository: rep, user, pass, norep, dir, trans, job, the listings and exprep. */
record RepositoryFlags(KettleFlags flags, boolean forJobs) {

    /** Answers a listing or an export, if one is asked for, with its exit code. */
    OptionalInt listOrExport(Terminal terminal) {
        if (Stream.of("listrep", "listdir", "listtrans", "listjobs").anyMatch(flags::isOn)
                || flags.value("exprep").isPresent()) {
            throw unsupported();
        }
        return OptionalInt.empty();
    }

    /** Empty if the flags name nothing in a repository; {@code -file} is tried then. */
    Optional<KettleCommand.Loaded> load() {
        if (repositoryName().isPresent()
                && flags.value(forJobs ? "job" : "trans").isPresent()) {
            throw unsupported();
        }
        return Optional.empty();
    }

    private Optional<String> repositoryName() {
        return Optional.ofNullable(System.getenv("KETTLE_REPOSITORY"))
                .filter(name -> !name.isEmpty())
                .or(() -> flags.value("rep"))
                .filter(_ -> !flags.isOn("norep"));
    }

    private static Refusal unsupported() {
        return new Refusal(Exit.CANNOT_LOAD, "Ladle does not support repositories. Name a file with -file.");
    }
}
