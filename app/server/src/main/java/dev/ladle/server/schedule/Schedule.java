package dev.ladle.server.schedule;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.repository.ItemPath;
import dev.ladle.server.ServerContext;
import dev.ladle.server.account.User;
import dev.ladle.server.run.Flow;
import dev.ladle.server.run.Launch;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;

/**
 * A job of the repository that runs at set times, as its owner.
 *
 * @param values for its parameters and variables
 */
public record Schedule(
        String id,
        String owner,
        ItemPath job,
        Timing timing,
        Map<String, String> values,
        LogLevel level,
        boolean enabled) {

    public static String newId() {
        return UUID.randomUUID().toString();
    }

    public boolean isVisibleTo(User user) {
        return user.actsFor(owner);
    }

    /** By name, with secrets hidden. */
    public Map<String, String> shownValues() {
        Map<String, String> shown = new TreeMap<>(values);
        shown.replaceAll((name, value) -> Passwords.isSecret(name, value) ? "********" : value);
        return shown;
    }

    public Schedule turned(boolean on) {
        return new Schedule(id, owner, job, timing, values, level, on);
    }

    /** Refuses unless the owner may, as of now, run the job with these values. */
    Launch launch(ServerContext context, User runner) {
        return Launch.withValues(Flow.stored(context, runner, job), runner, values, level, id);
    }

    User owner(ServerContext context) {
        return context.accounts()
                .find(owner)
                .orElseThrow(() -> new LadleException("The account " + owner + " is gone."));
    }
}
