package dev.ladle.jobs.scripting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.call.Result;
import dev.ladle.jobs.EntryTestBase;
import dev.ladle.jobs.TestJob;
import dev.ladle.jobs.run.JobRun;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(OS.WINDOWS)
class ScriptingTest extends EntryTestBase {
    private static String script(String text) {
        return tags("insertScript=Y", "script=" + text);
    }

    @Test
    void argumentsStayArgumentsAndOutputIsLogged() throws IOException {
        succeeds(
                "SHELL",
                script("printf '[%s]' \"$@\"\r\necho ${EMPTY}warned >&2")
                        + tags("argument0=a b; echo $(c)", "argument1=*", "set_logfile=Y", "logfile=shell.log"));
        assertThat(log).contains("(stdout) [a b; echo $(c)][*]", "(stderr) warned");
        assertThat(text("shell.log")).contains("[*]");
    }

    @Test
    void rowsAreRunUpToTheFirstFailure() throws IOException {
        Result result = runOnRows(
                "VALUES ('a b', 0), ('c', 3), ('d', 0)",
                "SHELL",
                script("#!/usr/bin/env sh\necho \"$1\" >> seen; exit $2")
                        + tags("exec_per_row=Y", "arg_from_previous=Y"));
        assertThat(result.success()).isFalse();
        assertThat(log).contains("The exit status is 3");
        assertThat(text("seen")).isEqualTo("a b\nc\n");
    }

    @Test
    @Timeout(30)
    void stoppingEndsWhatTheScriptStarted() throws Exception {
        TestJob job = new TestJob(folder)
                .entry("shell", "SHELL", script("sleep 60 & echo $! > part; mv part pid; wait"))
                .hops("START", "shell");
        JobRun run = JobRun.start(job.save(), job.options());
        while (!Files.exists(folder.resolve("pid"))) {
            Thread.sleep(10);
        }
        ProcessHandle sleeper =
                ProcessHandle.of(Long.parseLong(text("pid").strip())).orElseThrow();
        assertThat(sleeper.info().command()).isPresent();
        run.stop();
        assertThat(run.await().result().success()).isFalse();
        // An orphan may wait to be reaped, but it has no program any more.
        assertThat(sleeper.info().command()).isEmpty();
    }

    @Test
    void sqlRunsStatementByStatementOrWhole() {
        assertThat(sql(
                        "CREATE TABLE t (a); INSERT INTO t VALUES (';'); SELECT 1; VACUUM; DELETE FROM absent; DELETE FROM t",
                        "F"))
                .isFalse();
        assertThat(log).contains("Statement 5 of 6 failed", "absent");
        assertThat(sql("CREATE TRIGGER g AFTER INSERT ON t BEGIN SELECT 1; END; INSERT INTO t VALUES (2)", "T"))
                .as(log)
                .isTrue();
        assertThat(runOnRows("SELECT 1", "EVAL_TABLE_CONTENT", tags("connection=db", "tablename=t", "limit=2"))
                        .success())
                .isTrue();
        assertThat(runOnRows("SELECT 't', NULL", "TRUNCATE_TABLES", tags("connection=db", "arg_from_previous=Y"))
                        .success())
                .as(log)
                .isTrue();
        assertThat(runOnRows("SELECT 1", "EVAL_TABLE_CONTENT", tags("connection=db", "tablename=t"))
                        .success())
                .isTrue();
    }

    @Test
    void aMessageGoesToTheLog() {
        succeeds("MSGBOX_INFO", tags("titremessage=Note", "bodymessage=all ${EMPTY}done"));
        assertThat(log).contains("Note: all done");
    }

    private boolean sql(String script, String whole) {
        return runOnRows("SELECT 1", "SQL", tags("connection=db", "sql=" + script, "sendOneStatement=" + whole))
                .success();
    }
}
