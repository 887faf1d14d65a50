package dev.ladle.steps.mongo;

/** The settings that say which collection a step works on, which input and output store under different tags. */
public interface MongoAddress {
    String HOSTS_HELP = "Separated by commas; each may have its own :port.";

    String hosts();

    String port();

    String database();

    String collection();

    String user();

    String password();

    String loginDatabase();

    MongoOptions options();
}
