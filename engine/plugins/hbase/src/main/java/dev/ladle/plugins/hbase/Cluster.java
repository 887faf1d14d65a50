package dev.ladle.plugins.hbase;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.HConstants;

/** How a step reaches HBase. */
public record Cluster(
        @Setting(
                tag = "zookeeper_hosts",
                label = "ZooKeeper hosts",
                help = "With commas between several. Empty takes those of hbase-site.xml.",
                kind = Kind.VARIABLE_TEXT)
        String hosts,

        @Setting(tag = "zookeeper_port", label = "ZooKeeper port", help = "2181 if empty.", kind = Kind.VARIABLE_TEXT)
        String port,

        @Setting(
                tag = "core_config_url",
                label = "hbase-site.xml",
                help = "For any other setting of HBase's client.",
                kind = Kind.INPUT_FILE)
        String siteFile,

        @Setting(
                tag = "default_config_url",
                label = "hbase-default.xml",
                kind = Kind.INPUT_FILE,
                appliesIf = "defaultsFile")
        String defaultsFile) {

    private static final String NO_ADDRESS = "Give the ZooKeeper hosts or hbase-site.xml.";

    List<Finding> check() {
        return Stream.of(hosts, siteFile, defaultsFile).allMatch(String::isBlank)
                ? List.of(Finding.problem(NO_ADDRESS))
                : List.of();
    }

    Configuration configuration(Environment environment) throws IOException {
        Configuration configuration = HBaseConfiguration.create();
        Configuration own = new Configuration(false);
        // HBase's own defaults are this machine, and half a minute for each try of a wrong address.
        own.set(HConstants.ZOOKEEPER_QUORUM, "");
        own.setInt("zookeeper.recovery.retry", 3);
        configuration.addResource(own);
        for (String setting : List.of(defaultsFile, siteFile)) {
            String name = environment.expand(setting);
            if (!name.isBlank()) {
                try (InputStream file = environment.locate(name).read()) {
                    configuration.addResource(new ByteArrayInputStream(file.readAllBytes()), name);
                }
            }
        }
        String quorum = environment.expand(hosts).replace(" ", "");
        if (!quorum.isEmpty()) {
            configuration.set(HConstants.ZOOKEEPER_QUORUM, quorum);
        }
        if (!environment.expand(port).isBlank()) {
            configuration.setLong(HConstants.ZOOKEEPER_CLIENT_PORT, environment.wholeNumber("ZooKeeper port", port, 0));
        }
        if (configuration.get(HConstants.ZOOKEEPER_QUORUM, "").isBlank()) {
            throw new LadleException(NO_ADDRESS);
        }
        return configuration;
    }
}
