package dev.ladle.steps.mongo;

import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import java.util.List;

/** The connection settings that MongoDB input and output spell alike. Nest it with an empty tag. */
public record MongoOptions(
        @Setting(tag = "use_connection_string", label = "Use a connection string")
        boolean usesUri,

        @Setting(
                tag = "connection_string",
                label = "Connection string",
                help = "Such as mongodb+srv://user:password@cluster.example.com. It replaces hosts, login and options.",
                kind = Kind.PASSWORD,
                appliesIf = "usesUri",
                required = true)
        String uri,

        @Setting(
                tag = "auth_mech",
                label = "Login mechanism",
                help = "Agreed with the server if empty.",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "!usesUri",
                suggestions = {"SCRAM-SHA-256", "SCRAM-SHA-1", "PLAIN"})
        String mechanism,

        @Setting(tag = "auth_kerberos", label = "Log in with Kerberos", appliesIf = "kerberos")
        boolean kerberos,

        @Setting(tag = "use_ssl_socket_factory", label = "Use TLS", appliesIf = "!usesUri")
        boolean tls,

        @Setting(tag = "use_all_replica_members", label = "Use all members of the replica set", appliesIf = "!usesUri")
        boolean findsMembers,

        @Setting(
                tag = "connect_timeout",
                label = "Connection time-out (ms)",
                help = "10000 if empty.",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "!usesUri")
        String connectTimeout,

        @Setting(
                tag = "socket_timeout",
                label = "Read time-out (ms)",
                help = "None if empty.",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "!usesUri")
        String readTimeout,

        @Setting(
                tag = "read_preference",
                label = "Read preference",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "!usesUri",
                absent = "primary",
                suggestions = {"primary", "primaryPreferred", "secondary", "secondaryPreferred", "nearest"})
        String readPreference,

        @Setting(
                tag = "tag_sets",
                label = "Tag sets",
                help = "Which secondaries to read from, such as {\"use\": \"reporting\"}. Separate sets with #@#.",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "!usesUri")
        String tagSets) {

    public List<Finding> check() {
        return kerberos && !usesUri ? List.of(Finding.unsupported("Log in with Kerberos")) : List.of();
    }
}
