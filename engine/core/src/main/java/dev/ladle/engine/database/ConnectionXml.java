package dev.ladle.engine.database;

import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.settings.Form;
import dev.ladle.engine.settings.Property;
import dev.ladle.engine.xml.Element;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Reads and writes Kettle's connection element. Its coded attributes are first laid out as plain tags, which is the form
 * that {@link DatabaseConnection} is declared over.
 */
public final class ConnectionXml {
    private static final String ATTRIBUTES = "attributes/attribute";
    private static final String OPTION = "EXTRA_OPTION_";
    private static final List<String> TAGS =
            List.of("name", "server", "type", "access", "database", "port", "username", "password");

    /** The codes of the attributes that are settings, in Spoon's order. */
    private static final List<String> CODES = Stream.concat(
                    Stream.of("CUSTOM_URL", "CUSTOM_DRIVER_CLASS", "MSSQLUseIntegratedSecurity", "IS_CLUSTERED"),
                    Form.of(DatabaseConnection.Advanced.class).properties().stream()
                            .map(Property::tag))
            .sorted()
            .toList();

    private ConnectionXml() {}

    /** A new connection, to SQLite. */
    public static DatabaseConnection initial(String name) {
        Form form = Form.of(DatabaseConnection.class);
        return (DatabaseConnection) form.with(form.initial(), form.property("name"), name);
    }

    /** The password comes out in clear. */
    public static DatabaseConnection read(Element connection) {
        return Binding.read(DatabaseConnection.class, flattened(connection));
    }

    /** Rewrites what differs. If nothing does, the result is the same instance. */
    public static Element write(Element connection, DatabaseConnection settings) {
        Element before = flattened(connection);
        Element after = Binding.write(before, settings);
        Element result = connection;
        for (String tag : Stream.concat(TAGS.stream(), CODES.stream()).toList()) {
            if (!after.text(tag).equals(before.text(tag))) {
                result = with(result, tag, after.text(tag));
            }
        }
        return withPartitions(withOptions(result, settings), settings.partitions());
    }

    /** A new element, as Spoon writes it. */
    public static Element create(DatabaseConnection settings) {
        Element connection = Element.of("connection");
        for (String tag : Stream.concat(TAGS.stream(), Stream.of("servername", "data_tablespace", "index_tablespace"))
                .toList()) {
            connection = connection.plus(Element.of(tag));
        }
        return write(connection.withText("password", Passwords.obfuscate("")), settings)
                .withText("type", settings.type().code())
                .withText("access", settings.access().code());
    }

    private static Element flattened(Element connection) {
        Map<String, String> attributes = attributes(connection);
        DatabaseType type = typeOf(connection);
        Element flat = Element.of("connection");
        for (String tag : TAGS) {
            flat = flat.withText(tag, connection.text(tag));
        }
        for (String code : CODES) {
            flat = flat.withText(code, attributes.getOrDefault(code, ""));
        }
        return flat.withText("type", type.code())
                .withText("port", attributes.getOrDefault("PORT_NUMBER", connection.text("port")))
                .withText("password", Passwords.reveal(connection.text("password")))
                .withAll(
                        "options/option",
                        options(connection, type).stream()
                                .map(option -> Binding.fill(Element.of("option"), option))
                                .toList())
                .withAll(
                        "partitions/partition",
                        DatabasePartition.in(attributes).stream()
                                .map(partition -> Binding.fill(Element.of("partition"), partition))
                                .toList())
                .withAll(
                        "unsupported/option",
                        lacking(connection, attributes).stream()
                                .map(option -> Element.of("option", option))
                                .toList());
    }

    private static DatabaseType typeOf(Element connection) {
        return connection.text("type").isEmpty() ? DatabaseType.SQLITE : DatabaseType.ofCode(connection.text("type"));
    }

    /** Pooling changes no result, but for these few properties; the tablespaces only shape Spoon's CREATE TABLE. */
    private static List<String> lacking(Element connection, Map<String, String> attributes) {
        List<String> lacking = new ArrayList<>();
        String access = connection.text("access");
        if (typeOf(connection) == DatabaseType.OTHER && !access.equalsIgnoreCase("JNDI")) {
            lacking.add("connection type " + connection.text("type"));
        }
        if (access.matches("(?i)ODBC|OCI|Plugin")) {
            lacking.add("connection access " + access);
        }
        boolean pooled = "Y".equalsIgnoreCase(attributes.get("USE_POOLING"));
        attributes.forEach((code, value) -> {
            if (code.equals("jdbcAuthMethod") && !value.matches("|Standard")) {
                lacking.add("connection authentication " + value);
            } else if (code.equals(OPTION + "KettleThin.local")
                    && value.equalsIgnoreCase("true")
                    && typeOf(connection) == DatabaseType.KETTLE_THIN) {
                lacking.add("connection option local");
            } else if (pooled
                    && code.matches("POOLING_default(Catalog|ReadOnly|TransactionIsolation)")
                    && !value.matches("|false")) {
                lacking.add("connection pool property " + code.substring("POOLING_".length()));
            }
        });
        return lacking;
    }

    private static Map<String, String> attributes(Element connection) {
        Map<String, String> attributes = new LinkedHashMap<>();
        for (Element attribute : connection.all(ATTRIBUTES)) {
            attributes.put(attribute.text("code"), attribute.text("attribute"));
        }
        return attributes;
    }

    private static List<DatabaseConnection.Option> options(Element connection, DatabaseType type) {
        List<DatabaseConnection.Option> options = new ArrayList<>();
        attributes(connection).forEach((code, value) -> {
            if (isOptionOf(type, code)) {
                options.add(new DatabaseConnection.Option(code.substring(code.indexOf('.') + 1), value));
            }
        });
        return options;
    }

    /** Files keep the options of every type that the connection has ever had. Those of related types count too. */
    private static boolean isOptionOf(DatabaseType type, String code) {
        if (!code.startsWith(OPTION) || !code.contains(".")) {
            return false;
        }
        DatabaseType owner = DatabaseType.ofCode(code.substring(OPTION.length(), code.indexOf('.')));
        return owner == type || (owner.dialect == type.dialect && type.dialect != Dialect.STANDARD);
    }

    private static Element withOptions(Element connection, DatabaseConnection settings) {
        if (options(connection, settings.type()).equals(settings.options())) {
            return connection;
        }
        Element result =
                connection.without(ATTRIBUTES, attribute -> isOptionOf(settings.type(), attribute.text("code")));
        String type = settings.type() == DatabaseType.OTHER
                ? connection.text("type")
                : settings.type().code();
        for (DatabaseConnection.Option option : settings.options()) {
            result = withAttribute(result, OPTION + type + "." + option.name(), option.value());
        }
        return result;
    }

    private static Element withPartitions(Element connection, List<DatabasePartition> partitions) {
        if (DatabasePartition.in(attributes(connection)).equals(partitions)) {
            return connection;
        }
        Element result = connection.without(ATTRIBUTES, attribute -> DatabasePartition.isCode(attribute.text("code")));
        for (Map.Entry<String, String> attribute :
                DatabasePartition.attributesOf(partitions).entrySet()) {
            result = withAttribute(result, attribute.getKey(), attribute.getValue());
        }
        return result;
    }

    private static Element with(Element connection, String tag, String value) {
        return switch (tag) {
            case "password" -> connection.withText(tag, Passwords.obfuscate(value));
            case "port" -> withAttribute(connection.withText(tag, value), "PORT_NUMBER", value);
            default -> TAGS.contains(tag) ? connection.withText(tag, value) : withAttribute(connection, tag, value);
        };
    }

    private static Element withAttribute(Element connection, String code, String value) {
        if (attributes(connection).containsKey(code)) {
            return connection.updateAll(
                    ATTRIBUTES,
                    attribute ->
                            attribute.text("code").equals(code) ? attribute.withText("attribute", value) : attribute);
        }
        Element added = Element.of("attribute").withText("code", code).withText("attribute", value);
        return connection.update("attributes", attributes -> attributes.plus(added));
    }
}
