package dev.ladle.plugins.hbase;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Environment;
import java.io.IOException;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.hbase.zookeeper.ZKConfig;

/** An open table with its mapping and its families, on a connection of its own. */
record MappedTable(Connection connection, Table table, TableMapping mapping, Set<String> families)
        implements AutoCloseable {
    /** @param stored the name of a mapping in HBase, or empty for {@code own} */
    static MappedTable open(Cluster cluster, String table, String stored, TableMapping own, Environment environment)
            throws IOException {
        TableName name = name(environment.expand(table).strip());
        Configuration configuration = cluster.configuration(environment);
        Connection connection = ConnectionFactory.createConnection(configuration);
        try {
            // Any further call would go on trying for many minutes.
            if (connection.getClusterId() == null) {
                throw new LadleException("No HBase was found through ZooKeeper at "
                        + ZKConfig.getZKQuorumServersString(configuration) + ".");
            }
            Set<String> families = families(connection, name);
            TableMapping mapping =
                    stored.isBlank() ? own : StoredMapping.read(connection, name, environment.expand(stored));
            if (mapping.keyName().isBlank()) {
                throw new LadleException("The mapping has no key field.");
            }
            return new MappedTable(connection, connection.getTable(name), mapping, families);
        } catch (IOException | RuntimeException e) {
            connection.close();
            throw e;
        }
    }

    private static TableName name(String text) {
        try {
            return TableName.valueOf(text.startsWith(":") ? text.substring(1) : text);
        } catch (IllegalArgumentException e) {
            throw new LadleException("'" + text + "' is not a table's name. Write table or namespace:table.", e);
        }
    }

    private static Set<String> families(Connection connection, TableName name) throws IOException {
        try (Admin admin = connection.getAdmin()) {
            if (!admin.tableExists(name)) {
                throw new LadleException("HBase has no table '" + name + "'.");
            }
            if (admin.isTableDisabled(name)) {
                throw new LadleException("The table '" + name + "' is disabled.");
            }
            return admin.getDescriptor(name).getColumnFamilyNames().stream()
                    .map(Bytes::toString)
                    .collect(Collectors.toSet());
        }
    }

    /** The bytes of a family that has to be there. */
    byte[] family(String name) {
        if (!families.contains(name)) {
            throw new LadleException("The table '" + table.getName() + "' has no column family '" + name + "'.");
        }
        return Bytes.toBytes(name);
    }

    /** The first line is enough: the server's stack trace follows it. */
    static String reason(Throwable failure) {
        return LadleException.describe(failure).lines().findFirst().orElse("");
    }

    LadleException failure(IOException cause) {
        return new LadleException("Table '" + table.getName() + "': " + reason(cause), cause);
    }

    @Override
    public void close() throws IOException {
        try (connection) {
            table.close();
        }
    }
}
