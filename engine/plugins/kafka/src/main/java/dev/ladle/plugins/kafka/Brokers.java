package dev.ladle.plugins.kafka;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.common.KafkaException;

/** How a step reaches Kafka. */
public record Brokers(
        @Setting(
                tag = "directBootstrapServers",
                label = "Bootstrap servers",
                help = "host:port, with commas between several.",
                kind = Kind.VARIABLE_TEXT,
                required = true)
        String servers,

        @Setting(tag = "connectionType", label = "Connection", appliesIf = "route=CLUSTER")
        Route route,

        @Setting(
                tag = "advancedConfig/option",
                label = "Client options",
                help = "Kafka's own, such as security.protocol. One with no value is left out.")
        List<ClientOption> options) {

    public enum Route implements AnnotatedChoice {
        @Option(code = "DIRECT", label = "Direct")
        DIRECT,
        @Option(code = "CLUSTER", label = "Named Hadoop cluster")
        CLUSTER
    }

    public record ClientOption(
            @Setting(
                    tag = "@property",
                    label = "Name",
                    suggestions = {
                        "auto.offset.reset",
                        "compression.type",
                        "security.protocol",
                        "sasl.mechanism",
                        "sasl.jaas.config"
                    })
            String name,

            @Setting(tag = "@value", label = "Value", kind = Kind.VARIABLE_TEXT)
            String value) {}

    List<Finding> check() {
        return route == Route.CLUSTER
                ? List.of(Finding.unsupported("Connection through a named Hadoop cluster"))
                : List.of();
    }

    /** For options that the step has to set itself. */
    List<Finding> refusing(String namePattern) {
        return options.stream()
                .filter(option -> !option.value().isBlank()
                        && (option.name().strip() + "=" + option.value().strip()).matches(namePattern))
                .map(option -> Finding.unsupported("Client option " + option.name()))
                .toList();
    }

    Map<String, Object> config(Environment environment) {
        Map<String, Object> config = new HashMap<>();
        config.put("bootstrap.servers", environment.expand(servers));
        for (ClientOption option : options) {
            String value = Passwords.resolve(option.value(), environment.variables());
            if (!value.isBlank()) {
                config.put(environment.expand(option.name()).strip(), value);
            }
        }
        return config;
    }

    /** The client's outer messages say only what it was doing, and those about a login can quote its password. */
    LadleException failure(Throwable thrown, Environment environment) {
        Throwable cause = thrown;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        boolean mayQuoteLogin = !(cause instanceof KafkaException)
                && Stream.of(cause.getStackTrace())
                        .anyMatch(frame -> frame.getClassName().contains("Jaas"));
        String reason = mayQuoteLogin
                ? "sasl.jaas.config is missing or not valid."
                : Passwords.masked(LadleException.describe(cause));
        return new LadleException("Kafka at " + environment.expand(servers) + ": " + reason);
    }
}
