package dev.ladle.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.Origin;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.remote.FlowKind;
import dev.ladle.server.account.Grant;
import dev.ladle.server.account.Right;
import dev.ladle.server.account.User;
import dev.ladle.server.carte.Client;
import dev.ladle.server.carte.Samples;
import dev.ladle.server.carte.Served;
import dev.ladle.server.run.Chore;
import dev.ladle.server.run.Flow;
import dev.ladle.server.run.Launch;
import dev.ladle.server.run.LiveRun;
import dev.ladle.server.run.Runs;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class SlotsTest extends Served {
    @Test
    void aJavaErrorAtTheStartEndsTheRunAndFreesItsSlot() {
        Origin broken = (Origin)
                Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {Origin.class}, (_, _, _) -> {
                    throw new NoClassDefFoundError("a/Driver");
                });
        Document document = KettleFiles.parse(Samples.job()).from(broken);
        Flow flow = new Flow(FlowKind.JOB, "t", "", 0, _ -> {}, _ -> true, _ -> document, () -> {});
        User owner = server.context().accounts().find(TestServer.ADMIN).orElseThrow();
        try (Runs runs = new Runs(server.context())) {
            LiveRun run =
                    runs.start(owner, Launch.withValues(flow, owner, Map.of(), LogLevel.BASIC, ""), LiveRun::start);
            assertThat(run.whenEnded().join().error()).contains("a/Driver");
        }
        assertThat(server.context().slots().used()).isZero();
    }

    @Test
    void aChoreGoesOnAfterAJavaError() throws InterruptedException {
        CountDownLatch turns = new CountDownLatch(2);
        try (var _ = new Chore("Test", Duration.ofMillis(1), Log.SILENT, () -> {
            turns.countDown();
            throw new StackOverflowError();
        })) {
            assertThat(turns.await(5, TimeUnit.SECONDS)).isTrue();
        }
    }

    @Test
    void oneAccountLeavesAQuarterOfTheSlotsToTheOthers() {
        restart(new Limits(1 << 20, 4, 100, 100, Duration.ofDays(1), Duration.ofMinutes(1)));
        server.save("/j", Samples.job(Samples.WAIT));
        Client ann = user("ann", Grant.of(Right.EXECUTE, "/"));
        Client bob = user("bob", Grant.of(Right.EXECUTE, "/"));
        String first = ann.ok("runJob?job=/j");
        ann.ok("runJob?job=/j");
        ann.ok("runJob?job=/j");
        assertThat(ann.error(503, "runJob?job=/j")).contains("ann", "3 runs and queries");
        bob.ok("runJob?job=/j");
        for (int tries = 0; tries < 4; tries++) {
            assertThat(bob.error(503, "runJob?job=/j")).contains("The server is at its limit of 4");
        }

        ann.ok("stopJob?xml=Y&id=" + first);
        ann.endedJob(first);
        ann.ok("runJob?job=/j");
    }
}
