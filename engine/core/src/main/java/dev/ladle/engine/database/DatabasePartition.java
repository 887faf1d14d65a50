package dev.ladle.engine.database;

import dev.ladle.engine.settings.Form;
import dev.ladle.engine.settings.Property;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Where a partitioned connection leads for the copy of a step that runs one partition. */
public record DatabasePartition(
        @Setting(tag = "PARTITION", label = "Partition ID") String id,

        @Setting(tag = "HOSTNAME", label = "Host name", kind = Kind.VARIABLE_TEXT)
        String host,

        @Setting(tag = "PORT", label = "Port", kind = Kind.VARIABLE_TEXT)
        String port,

        @Setting(tag = "DBNAME", label = "Database", kind = Kind.VARIABLE_TEXT)
        String database,

        @Setting(tag = "USERNAME", label = "User name", kind = Kind.VARIABLE_TEXT)
        String user,

        @Setting(tag = "PASSWORD", label = "Password", kind = Kind.PASSWORD)
        String password) {

    private static final Pattern CODE =
            Pattern.compile("CLUSTER_(PARTITION|HOSTNAME|PORT|DBNAME|USERNAME|PASSWORD)_\\d+");

    /** From a connection's attributes, whose codes end in the partition's number. Passwords come out in clear. */
    static List<DatabasePartition> in(Map<String, String> attributes) {
        List<DatabasePartition> partitions = new ArrayList<>();
        while (attributes.containsKey(code("HOSTNAME", partitions.size()))) {
            partitions.add((DatabasePartition) Form.of(DatabasePartition.class).create(property -> {
                String text = attributes.getOrDefault(code(property.tag(), partitions.size()), "");
                return property.kind() == Kind.PASSWORD ? Passwords.reveal(text) : text;
            }));
        }
        return partitions;
    }

    static boolean isCode(String code) {
        return CODE.matcher(code).matches();
    }

    static Map<String, String> attributesOf(List<DatabasePartition> partitions) {
        Map<String, String> attributes = new TreeMap<>();
        for (int number = 0; number < partitions.size(); number++) {
            for (Property property : Form.of(DatabasePartition.class).properties()) {
                String text = (String) property.get(partitions.get(number));
                attributes.put(
                        code(property.tag(), number),
                        property.kind() == Kind.PASSWORD ? Passwords.obfuscate(text) : text);
            }
        }
        return attributes;
    }

    private static String code(String tag, int number) {
        return "CLUSTER_" + tag + "_" + number;
    }

    /** Leaves out the secrets. */
    @Override
    public String toString() {
        return id;
    }
}
