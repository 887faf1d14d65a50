package dev.ladle.steps.mongo;

import com.mongodb.ConnectionString;
import com.mongodb.MongoClientSettings;
import com.mongodb.MongoCommandException;
import com.mongodb.MongoCredential;
import com.mongodb.MongoException;
import com.mongodb.MongoSecurityException;
import com.mongodb.MongoTimeoutException;
import com.mongodb.ReadPreference;
import com.mongodb.ServerAddress;
import com.mongodb.Tag;
import com.mongodb.TagSet;
import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import com.mongodb.client.MongoCollection;
import com.mongodb.connection.ClusterConnectionMode;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.StepContext;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.bson.Document;

/** An open client, and the collection that a step works on. */
final class MongoConnection implements AutoCloseable {
    private final MongoClient client;
    private final MongoCollection<Document> collection;
    private final String server;

    /** Asks the server at once, so that a wrong address or login keeps the run from starting. */
    MongoConnection(MongoAddress address, Environment environment) {
        String database = environment.expand(address.database()).strip();
        String name = environment.expand(address.collection()).strip();
        if (database.isEmpty() || name.isEmpty()) {
            throw new LadleException("A database and a collection must be named.");
        }
        MongoClientSettings settings =
                address.options().usesUri() ? fromUri(address.options(), environment) : fromHosts(address, environment);
        server = Objects.requireNonNullElse(
                settings.getClusterSettings().getSrvHost(),
                settings.getClusterSettings().getHosts().getFirst().toString());
        client = MongoClients.create(settings);
        try {
            collection = client.getDatabase(database).getCollection(name);
            client.getDatabase(database).runCommand(new Document("ping", 1), settings.getReadPreference());
        } catch (MongoException | IllegalArgumentException e) {
            client.close();
            throw failure(e);
        }
    }

    static MongoConnection ownedBy(StepContext context, MongoAddress address) {
        MongoConnection connection = context.own(new MongoConnection(address, context));
        context.onStop(connection::close);
        return connection;
    }

    MongoCollection<Document> collection() {
        return collection;
    }

    LadleException failure(RuntimeException cause) {
        String what = switch (cause) {
            case MongoSecurityException _ -> "refused the login. Check the user, password and login database.";
            case MongoTimeoutException _ -> "cannot be reached.";
            case MongoCommandException e -> "says: " + e.getErrorMessage();
            default -> "failed: " + cause.getMessage();
        };
        return new LadleException("MongoDB at " + server + " " + what, cause);
    }

    @Override
    public void close() {
        client.close();
    }

    private static MongoClientSettings fromUri(MongoOptions options, Environment environment) {
        try {
            String uri = Passwords.resolve(options.uri(), environment.variables());
            return MongoClientSettings.builder()
                    .applyConnectionString(new ConnectionString(uri.strip()))
                    .build();
        } catch (IllegalArgumentException | MongoException _) {
            // The driver's message may quote the password.
            throw new LadleException(
                    "The connection string is not valid. Its form is mongodb://user:password@host:port,"
                            + " with any @, : or / in the login percent-encoded.");
        }
    }

    private static MongoClientSettings fromHosts(MongoAddress address, Environment environment) {
        MongoOptions options = address.options();
        long connect = environment.wholeNumber("connection time-out", options.connectTimeout(), 10_000);
        long read = environment.wholeNumber("read time-out", options.readTimeout(), 0);
        try {
            List<ServerAddress> hosts = hosts(address, environment);
            boolean direct = hosts.size() == 1 && !options.findsMembers();
            MongoClientSettings.Builder settings = MongoClientSettings.builder()
                    .applyToClusterSettings(cluster -> cluster.hosts(hosts)
                            .mode(direct ? ClusterConnectionMode.SINGLE : ClusterConnectionMode.MULTIPLE)
                            .serverSelectionTimeout(connect > 0 ? connect : 30_000, TimeUnit.MILLISECONDS))
                    .applyToSocketSettings(socket -> socket.connectTimeout(connect, TimeUnit.MILLISECONDS)
                            .readTimeout(read, TimeUnit.MILLISECONDS))
                    .applyToSslSettings(ssl -> ssl.enabled(options.tls()))
                    .readPreference(readPreference(options, environment));
            if (!environment.expand(address.user()).isBlank()) {
                settings.credential(credential(address, environment));
            }
            return settings.build();
        } catch (IllegalArgumentException | MongoException e) {
            throw new LadleException("The MongoDB connection settings are not valid: " + e.getMessage(), e);
        }
    }

    private static List<ServerAddress> hosts(MongoAddress address, Environment environment) {
        int port = (int) environment.wholeNumber("port", address.port(), ServerAddress.defaultPort());
        return Stream.of(environment.expand(address.hosts()).split(",", -1))
                .map(String::strip)
                .map(host -> host.matches(".*:\\d+") ? new ServerAddress(host) : new ServerAddress(host, port))
                .toList();
    }

    private static MongoCredential credential(MongoAddress address, Environment environment) {
        String user = environment.expand(address.user());
        char[] password =
                Passwords.resolve(address.password(), environment.variables()).toCharArray();
        String login = environment.expand(address.loginDatabase()).strip();
        String source = login.isEmpty() ? environment.expand(address.database()).strip() : login;
        String mechanism = environment.expand(address.options().mechanism()).strip();
        return switch (mechanism.toUpperCase(Locale.ROOT)) {
            // Servers that knew MONGODB-CR have all moved their accounts to SCRAM.
            case "", "MONGODB-CR" -> MongoCredential.createCredential(user, source, password);
            case "SCRAM-SHA-1" -> MongoCredential.createScramSha1Credential(user, source, password);
            case "SCRAM-SHA-256" -> MongoCredential.createScramSha256Credential(user, source, password);
            case "PLAIN" -> MongoCredential.createPlainCredential(user, source, password);
            default -> throw new LadleException("There is no login mechanism '" + mechanism + "'.");
        };
    }

    private static ReadPreference readPreference(MongoOptions options, Environment environment) {
        String name = environment.expand(options.readPreference()).strip();
        if (name.equalsIgnoreCase("primary")) {
            return ReadPreference.primary();
        }
        List<TagSet> sets = Stream.of(environment.expand(options.tagSets()).split("#@#", -1))
                .filter(set -> !set.isBlank())
                .map(set -> MongoText.document("tag set", set.strip().startsWith("{") ? set : "{" + set + "}"))
                .map(set -> new TagSet(set.entrySet().stream()
                        .map(tag -> new Tag(tag.getKey(), String.valueOf(tag.getValue())))
                        .toList()))
                .toList();
        return ReadPreference.valueOf(name, sets);
    }
}
