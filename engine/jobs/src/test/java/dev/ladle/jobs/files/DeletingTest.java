package dev.ladle.jobs.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.call.Result;
import dev.ladle.jobs.EntryTestBase;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeletingTest extends EntryTestBase {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ./${EMPTY}     | a variable in it is empty
            in/${EMPTY}/   | a variable in it is empty
            ${EMPTY}./in/${EMPTY} | a variable in it is empty
            ${UNSET}/../in | there is no variable UNSET
            """)
    void aMissingValueNeverChoosesAnotherFolder(String name, String reason) throws IOException {
        given("in/a");
        fails("DELETE_FOLDERS", table(tags("name=" + name)), reason);
        fails("DELETE_FILES", table(tags("name=" + name)), reason);
        fails("DELETE_FILE", tags("filename=" + name), reason);
        assertThat(filesIn("in")).containsExactly("a");
    }

    @Test
    void anEmptyNameIsSkippedAndTheWorkingFolderIsRefused() throws IOException {
        given("a");
        succeeds("DELETE_FILES", table(tags("name=${EMPTY}")));
        succeeds("DELETE_FOLDERS", table(tags("name=")));
        fails("DELETE_FOLDERS", table(tags("name=.")), "the working folder");
        assertThat(text("a")).isEqualTo("a");
    }

    @Test
    void linksAreNotFollowed() throws IOException {
        given("in/deep/a", "kept/b");
        Files.createSymbolicLink(folder.resolve("in/link"), folder.resolve("kept"));
        Files.createSymbolicLink(folder.resolve("alias"), folder.resolve("kept"));
        succeeds("DELETE_FILES", tags("include_subfolders=Y") + table(tags("name=in")));
        assertThat(filesIn("in")).isEmpty();
        succeeds("DELETE_FOLDERS", table(tags("name=in"), tags("name=alias")));
        assertThat(filesIn(".")).containsExactly("kept/b", "main.kjb");
        assertThat(folder.resolve("in")).doesNotExist();
    }

    @Test
    void rowsMustSayWhichFilesOfAFolderGo() throws IOException {
        given("in/a", "in/b");
        assertThat(runOnRows("SELECT 'in'", "DELETE_FILES", tags("arg_from_previous=Y"))
                        .success())
                .isFalse();
        assertThat(runOnRows("SELECT 'in', 'a'", "DELETE_FILES", tags("arg_from_previous=Y"))
                        .success())
                .isTrue();
        assertThat(filesIn("in")).containsExactly("b");
    }

    @ParameterizedTest
    @CsvSource({
        "success_if_no_errors, 9, false, true",
        "success_if_errors_less, 2, true, false",
        "success_if_errors_less, 1, false, true",
        "success_when_at_least, 1, true, false",
        "success_when_at_least, 2, false, false"
    })
    void theRuleJudgesOneFailureBeforeOneSuccess(String rule, int limit, boolean success, boolean left)
            throws IOException {
        given("file", "in/a");
        Result result = run(
                "DELETE_FOLDERS",
                tags("success_condition=" + rule, "limit_folders=" + limit)
                        + table(tags("name=file"), tags("name=in")));
        assertThat(result.success()).isEqualTo(success);
        assertThat(Files.exists(folder.resolve("in"))).isEqualTo(left);
    }
}
