package dev.ladle.jobs.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.file.Location;
import dev.ladle.jobs.EntryTestBase;
import dev.ladle.jobs.TestJob;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CopyingAndMovingTest extends EntryTestBase {
    private static String route(String from, String to) {
        return tags("create_destination_folder=Y")
                + table(tags("source_filefolder=" + from, "destination_filefolder=" + to));
    }

    @Test
    void aCopyKeepsEmptyFoldersAndSkipsItsOwnDestination() throws IOException {
        given("in/deep/a", "in/copy/old");
        Files.createDirectory(folder.resolve("in/empty"));
        succeeds(
                "COPY_FILES",
                tags("include_subfolders=Y", "copy_empty_folders=Y")
                        + route("EMPTY_SOURCE_URL-0-in", "EMPTY_DEST_URL-0-in/copy"));
        assertThat(filesIn("in/copy")).containsExactly("deep/a", "old");
        assertThat(folder.resolve("in/copy/empty")).isEmptyDirectory();
    }

    @Test
    void aFailureLeavesTheSource() throws IOException {
        given("in/a", "blocked/a/inner");
        String removing = tags("overwrite_files=Y", "remove_source_files=Y");
        fails("COPY_FILES", removing + route("in", "in"), "the same file");
        fails("COPY_FILES", removing + route("in", "blocked"), "is a folder");
        fails("MOVE_FILES", tags("iffileexists=overwrite_file") + route("in", "blocked"), "is a folder");
        fails("MOVE_FILES", tags("iffileexists=delete_file") + route("in", "in"), "the same file");
        assertThat(text("in/a")).isEqualTo("in/a");
    }

    @ParameterizedTest
    @CsvSource({
        "do_nothing, true, in/a to/a",
        "fail, false, in/a to/a",
        "overwrite_file, true, to/a",
        "delete_file, true, to/a",
        "move_file, true, other/a to/a",
        "unique_name, true, to/a to/a\\d{8}_\\d{9}"
    })
    void aMoveToATakenName(String action, boolean success, String files) throws IOException {
        given("in/a", "to/a");
        Result result = run(
                "MOVE_FILES",
                tags("iffileexists=" + action, "destinationFolder=other", "create_move_to_folder=Y")
                        + route("in/a", "to"));
        assertThat(result.success()).as(log).isEqualTo(success);
        assertThat(String.join(" ", filesIn(".")).replace("main.kjb ", "")).matches(files);
        assertThat(text("to/a")).isEqualTo(action.equals("overwrite_file") ? "in/a" : "to/a");
    }

    @Test
    void aMoveIsSimulatedThenFlattenedAndDated() throws IOException {
        given("in/deep/a.csv");
        String settings = tags(
                        "include_subfolders=Y",
                        "DoNotKeepFolderStructure=Y",
                        "add_date=Y",
                        "AddDateBeforeExtension=Y",
                        "add_result_filesname=Y")
                + route("in", "to");
        succeeds("MOVE_FILES", tags("simulate=Y") + settings);
        assertThat(folder.resolve("to")).doesNotExist();
        assertThat(run("MOVE_FILES", settings).files()).hasSize(1);
        assertThat(filesIn("to")).singleElement().asString().matches("a_\\d{8}\\.csv");
    }

    @Test
    void theResultListsTheMovedFilesInPlaceOfTheirSources() throws IOException {
        given("in/a", "in/b", "in/c");
        Result result = run(new TestJob(folder)
                .entry("add", "ADD_RESULT_FILENAMES", table(tags("name=in")))
                .entry("forget", "DELETE_RESULT_FILENAMES", tags("specify_wildcard=Y", "wildcardexclude=a|b"))
                .entry(
                        "move",
                        "COPY_MOVE_RESULT_FILENAMES",
                        tags(
                                "action=move",
                                "specify_wildcard=Y",
                                "wildcard=a",
                                "destination_folder=.",
                                "RemovedSourceFilename=Y",
                                "AddDestinationFilename=Y"))
                .hops("START", "add", "forget", "move"));
        assertThat(result.files())
                .extracting(file -> Location.of(file.url()).toString())
                .containsExactly(
                        folder.resolve("in/b").toString(), folder.resolve("a").toString());
    }

    @Test
    void theWildcardOfASingleFileIsNotRead() throws IOException {
        given("a", "b");
        succeeds("EVAL_FILES_METRICS", tags("comparevalue=1") + table(tags("source_filefolder=a", "wildcard=*")));
        succeeds(
                "COPY_FILES",
                tags("create_destination_folder=Y")
                        + table(tags("source_filefolder=a", "destination_filefolder=to", "wildcard=*")));
        String file = tags("name=b", "filemask=*");
        succeeds("ADD_RESULT_FILENAMES", table(file));
        succeeds("DELETE_FILES", table(file, file));
        assertThat(filesIn(".")).containsExactly("a", "main.kjb", "to/a");
    }

    @Test
    void aWildcardThatAVariableLeavesEmptyDeletesNoResultFile() throws IOException {
        given("in/a");
        Result result = run(new TestJob(folder)
                .entry("add", "ADD_RESULT_FILENAMES", table(tags("name=in")))
                .entry(
                        "delete",
                        "COPY_MOVE_RESULT_FILENAMES",
                        tags("action=delete", "specify_wildcard=Y", "wildcard=${EMPTY}"))
                .hops("START", "add", "delete"));
        assertThat(result.success()).isTrue();
        assertThat(filesIn("in")).containsExactly("a");
    }

    @Test
    void aTextIsNotWrittenIntoAMissingFolder() {
        assertThat(run("WRITE_TO_FILE", tags("filename=absent/a", "content=a", "appendFile=Y"))
                        .success())
                .isFalse();
    }
}
