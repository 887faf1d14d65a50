package dev.ladle.server;

import dev.ladle.engine.log.Log;
import dev.ladle.repository.Session;
import dev.ladle.repository.store.StoreFile;
import dev.ladle.server.account.Accounts;
import dev.ladle.server.account.Relocations;
import dev.ladle.server.account.User;
import dev.ladle.server.schedule.Schedules;
import dev.ladle.server.service.PublishedServices;
import dev.ladle.server.state.StateFolder;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** What the features of one server share. */
public final class ServerContext {
    private final ServerSettings settings;
    private final Log log;
    private final StoreFile store;
    private final Accounts accounts;
    private final Relocations relocations;
    private final Slots slots;
    private final PublishedServices services;
    private final Metrics metrics = new Metrics();
    private final AtomicLong repositoryGeneration = new AtomicLong();
    private final CompletableFuture<Void> stopRequested = new CompletableFuture<>();

    ServerContext(ServerSettings settings, StateFolder state, Log log) {
        this.settings = settings;
        this.log = log;
        this.store = state.runs();
        this.accounts = new Accounts(state, settings.configuredAccounts(), settings.repository());
        this.relocations = new Relocations(settings.repository(), accounts, new Schedules(store));
        relocations.settle();
        this.slots = new Slots(settings.limits().concurrentRuns(), "runs and queries");
        this.services = new PublishedServices(settings.repository(), repositoryGeneration::get, log);
    }

    public ServerSettings settings() {
        return settings;
    }

    /** The server's own log, as opposed to a run's. */
    public Log log() {
        return log;
    }

    /** The whole repository, under the user's name: what a stored flow calls is its author's affair. */
    public Session session(User user) {
        return new Session(settings.repository(), Optional.of(user.name()));
    }

    /** History and schedules. */
    public StoreFile store() {
        return store;
    }

    public Accounts accounts() {
        return accounts;
    }

    public Relocations relocations() {
        return relocations;
    }

    public Slots slots() {
        return slots;
    }

    public PublishedServices services() {
        return services;
    }

    public Metrics metrics() {
        return metrics;
    }

    /** The real path of a file that the user may run. Refuses any other. */
    public Path allowedFile(User user, String name) {
        return new AllowedFiles(settings).require(user, name);
    }

    /** Goes up with each change that is made to the repository through this server. */
    public long repositoryGeneration() {
        return repositoryGeneration.get();
    }

    public void repositoryChanged() {
        repositoryGeneration.incrementAndGet();
    }

    /** One change at a time, so that what was checked before a save still holds. */
    public synchronized <T> T changeRepository(Supplier<T> change) {
        try {
            return change.get();
        } finally {
            repositoryChanged();
            relocations.settle();
        }
    }

    /** Returns at once; whoever started the server then closes it. */
    public void shutDown() {
        stopRequested.complete(null);
    }

    void awaitShutDown() {
        stopRequested.join();
    }
}
