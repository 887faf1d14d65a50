package dev.ladle.jobs.scripting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.jobs.EntryTestBase;
import org.junit.jupiter.api.Test;

class EvaluateTest extends EntryTestBase {
    @Test
    void theLastValueDecides() {
        assertThat(run("EVAL", tags("script=parent_job.setVariable('A', 'b'); getVariable('A', '') == 'b'"))
                        .success())
                .isTrue();
        assertThat(run("EVAL", tags("script=errors > 0")).success()).isFalse();
    }

    @Test
    void theRowsOfTheEntryBeforeCanBeRead() {
        assertThat(runOnRows("SELECT 'nut' AS item", "EVAL", tags("script=rows[0].getString('item', '') == 'nut'"))
                        .success())
                .isTrue();
    }

    @Test
    void anErrorGivesItsLine() {
        assertThat(run("EVAL", tags("script=true;\nabsent();")).errors()).isEqualTo(1);
        assertThat(log).contains("Script, line 2");
    }
}
