package dev.ladle.engine.database;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.variable.Variables;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * All that a driver needs to connect, with variables expanded and JNDI names looked up.
 *
 * @param type what the URL leads to, which for a generic connection is more than its settings say
 */
record Address(DatabaseType type, String driverClass, String url, Map<String, String> properties, String connectSql) {
    static final String NO_VALUE = "><EMPTY><";
    private static final String SECRET_NAME = "(?i)[\\w.]*(?:password|passwd|pwd|secret|token|key)";

    /** Each way to write a secret into a URL; the group is the secret. */
    private static final List<Pattern> SECRETS_IN_URL = List.of(
            Pattern.compile("[;?&,/:(]" + SECRET_NAME + "\\s*=\\s*(\\{.*?}|[^;&]+)"),
            Pattern.compile("//[^/:@;?]*:([^;?]+)@"),
            Pattern.compile("^jdbc:oracle:\\w+:[^/@]+/(.+)@"));

    static Address of(DatabaseConnection settings, Variables variables) {
        if (!settings.lacking().isEmpty()) {
            throw new LadleException("The connection '" + settings.name() + "' needs what Ladle lacks: "
                    + String.join(", ", settings.lacking()) + ".");
        }
        Map<String, String> source = source(settings, variables);
        String url = source.getOrDefault("url", "");
        DatabaseType type = DatabaseType.ofUrl(url) == DatabaseType.GENERIC ? settings.type() : DatabaseType.ofUrl(url);
        String driver = source.getOrDefault("driver", "");
        if (driver.isEmpty()
                || (!url.startsWith("jdbc:jtds:") && !Drivers.has(driver) && Drivers.has(type.driverClass))) {
            // Files name drivers that have since been renamed, or that a bundled one can stand in for.
            driver = url.startsWith("jdbc:derby://")
                    ? "org.apache.derby.client.ClientAutoloadedDriver"
                    : type.driverClass;
            url = url.replaceFirst("^jdbc:mysql:", "jdbc:mariadb:");
        }
        Map<String, String> properties =
                new TreeMap<>(driver.equals(type.driverClass) ? type.dialect.driverDefaults() : Map.of());
        // Some drivers let a property beat the URL.
        properties.keySet().removeIf(url::contains);
        properties.put("user", source.getOrDefault("user", ""));
        properties.put("password", source.getOrDefault("password", ""));
        for (DatabaseConnection.Option option : settings.options()) {
            properties.put(variables.expand(option.name()), Passwords.resolve(option.value(), variables));
        }
        BatchIds.OPTIONS.forEach(properties::remove);
        properties.values().removeIf(value -> value.isEmpty() || value.equals(NO_VALUE));
        if (driver.equals(DatabaseType.MSSQLNATIVE.driverClass)) {
            adaptToMicrosoftsDriver(settings, properties);
        }
        String connectSql = SqlText.withoutParameters(settings.advanced().connectSql(), variables);
        return new Address(type, driver, url, properties, connectSql);
    }

    /** The url, driver, user and password, under the names that simple-jndi gives them. */
    private static Map<String, String> source(DatabaseConnection settings, Variables variables) {
        String database = required(settings, settings.database(), variables);
        if (settings.access() == DatabaseConnection.Access.JNDI) {
            return jndiSource(database, variables);
        }
        boolean generic = settings.type() == DatabaseType.GENERIC;
        String port = required(settings, settings.port(), variables).strip();
        String url = generic
                ? required(settings, settings.url(), variables).strip()
                : settings.type()
                        .url(required(settings, settings.host(), variables), port.equals("-1") ? "" : port, database);
        return Map.of(
                "url",
                url,
                "driver",
                generic ? required(settings, settings.driverClass(), variables).strip() : "",
                "user",
                variables.expand(settings.user()),
                "password",
                Passwords.resolve(settings.password(), variables));
    }

    /** Those of the variables in {@link #source} that have no value. */
    static Set<String> unsetVariables(DatabaseConnection settings, Variables variables) {
        List<String> texts = new ArrayList<>(List.of(settings.database()));
        if (settings.access() != DatabaseConnection.Access.JNDI) {
            texts.add(settings.port());
            texts.addAll(
                    settings.type() == DatabaseType.GENERIC
                            ? List.of(settings.url(), settings.driverClass())
                            : List.of(settings.host()));
        }
        Set<String> unset = new TreeSet<>();
        texts.forEach(text -> unset.addAll(variables.unsetIn(text)));
        return unset;
    }

    /** An unset variable would otherwise become the name of a new database file. */
    private static String required(DatabaseConnection settings, String text, Variables variables) {
        Set<String> unset = new TreeSet<>(variables.unsetIn(text));
        if (!unset.isEmpty()) {
            throw new LadleException("The connection '" + settings.name() + "' uses variables that are not set: "
                    + String.join(", ", unset) + ".");
        }
        for (Variables.Part part : variables.expandToParts(text)) {
            if (part.fromQuery() && !part.text().matches("[\\w-]*")) {
                throw new LadleException("A value from a query that goes into the address of the connection '"
                        + settings.name() + "' may hold only letters, digits, _ and -.");
            }
        }
        return variables.expand(text);
    }

    private static Map<String, String> jndiSource(String name, Variables variables) {
        Path file = Path.of(
                        Optional.ofNullable(System.getenv("KETTLE_JNDI_ROOT"))
                                .or(() -> variables.get("KETTLE_JNDI_ROOT"))
                                .or(() -> variables.get("org.osjava.sj.root"))
                                .orElse("simple-jndi"),
                        "jdbc.properties")
                .toAbsolutePath();
        Properties all = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            all.load(in);
        } catch (IOException e) {
            throw new LadleException("Cannot look up the JNDI name '" + name + "': " + LadleException.describe(e), e);
        }
        String prefix = name.replaceFirst("^(java:/?)?(comp/env/)?(jdbc/)?", "") + "/";
        if (!all.containsKey(prefix + "url")) {
            throw new LadleException("There is no " + prefix + "url in " + file + ".");
        }
        return Map.of(
                "url", all.getProperty(prefix + "url", "").strip(),
                "driver", all.getProperty(prefix + "driver", "").strip(),
                "user", all.getProperty(prefix + "user", ""),
                "password", Passwords.reveal(all.getProperty(prefix + "password", "")));
    }

    /** Files spell these options as jTDS does. */
    private static void adaptToMicrosoftsDriver(DatabaseConnection settings, Map<String, String> properties) {
        if (settings.integratedSecurity() && settings.type() == DatabaseType.MSSQLNATIVE) {
            properties.put("integratedSecurity", "true");
        }
        for (var option : Map.copyOf(properties).entrySet()) {
            if (option.getKey().equalsIgnoreCase("instance")
                    && !option.getValue().equals(".")) {
                properties.put("instanceName", option.getValue());
            } else if (option.getKey().equalsIgnoreCase("domain")) {
                properties.put("integratedSecurity", "true");
                properties.putIfAbsent("authenticationScheme", "NTLM");
            } else if (option.getKey().equalsIgnoreCase("ssl")
                    && !option.getValue().equals("off")) {
                properties.put("encrypt", "true");
                properties.putIfAbsent(
                        "trustServerCertificate",
                        String.valueOf(option.getValue().matches("request|require")));
            }
        }
    }

    Dialect dialect() {
        return type.dialect;
    }

    Address withUrl(String other) {
        return new Address(type, driverClass, other, properties, connectSql);
    }

    /** A driver's message, or a URL, with the secrets of this address blanked. */
    String withoutSecrets(String message) {
        List<String> secrets = new ArrayList<>();
        properties.forEach((name, value) -> {
            if (name.matches(SECRET_NAME)) {
                secrets.add(value);
            }
        });
        for (Pattern pattern : SECRETS_IN_URL) {
            pattern.matcher(url).results().forEach(match -> secrets.add(match.group(1)));
        }
        secrets.sort((first, second) -> second.length() - first.length());
        String safe = message;
        for (String secret : secrets) {
            // A short password such as "a" is blanked only where it stands alone.
            safe = safe.replaceAll(
                    secret.length() < 6 ? "(?<!\\w)" + Pattern.quote(secret) + "(?!\\w)" : Pattern.quote(secret),
                    "***");
        }
        return safe;
    }

    @Override
    public String toString() {
        return withoutSecrets(url);
    }
}
