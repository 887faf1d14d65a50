package dev.ladle.repository.steps;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.repository.RepositoryOrigin;
import dev.ladle.repository.Session;

@Entry(
        id = "CONNECTED_TO_REPOSITORY",
        title = "Check if connected to repository",
        folder = EntryFolder.CONDITIONS,
        help = "Succeeds if the job runs with a repository.")
public record ConnectedToRepository(
        @Setting(tag = "isspecificrep", label = "A certain repository")
        boolean checksRepository,

        @Setting(
                tag = "repname",
                label = "Repository",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "checksRepository",
                required = true)
        String repository,

        @Setting(
                tag = "isspecificuser",
                label = "A certain user",
                help = "Any user passes if none was named on connecting.")
        boolean checksUser,

        @Setting(tag = "username", label = "User", kind = Kind.VARIABLE_TEXT, appliesIf = "checksUser", required = true)
        String user)
        implements EntrySettings {

    @Override
    public Result run(EntryContext context, Result previous) {
        Session session = RepositoryOrigin.of(context.document())
                .orElseThrow(() -> new LadleException("No repository is connected."))
                .session();
        if (checksRepository) {
            require("repository", session.repository().name(), context.expand(repository));
        }
        if (checksUser) {
            session.login().ifPresent(login -> require("user", login, context.expand(user)));
        }
        return previous.decided(true);
    }

    private static void require(String what, String actual, String wanted) {
        if (!actual.equals(wanted)) {
            throw new LadleException("The connected " + what + " is '" + actual + "', not '" + wanted + "'.");
        }
    }
}
