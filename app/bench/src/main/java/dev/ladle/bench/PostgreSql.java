package dev.ladle.bench;

/** The server that {@code tools/servers} starts. */
final class PostgreSql {
    private PostgreSql() {}

    /** Ends the benchmark if there is none. */
    static String port() {
        String port = System.getenv().getOrDefault("LADLE_TEST_POSTGRESQL_PORT", "");
        if (port.isEmpty()) {
            System.err.println("No PostgreSQL server is running. Start one with: eval \"$(tools/servers start)\"");
            System.exit(2);
        }
        return port;
    }
}
