package dev.ladle.engine.plugin;

import static dev.ladle.engine.plugin.Need.entry;
import static dev.ladle.engine.plugin.Need.scheme;
import static dev.ladle.engine.plugin.Need.service;
import static dev.ladle.engine.plugin.Need.step;

import java.util.List;
import java.util.Optional;

/** One of Ladle's own plugins and what it gives, known without having it. Its source is in engine/plugins/NAME. */
public record OfficialPlugin(String name, String purpose, List<Need> gives) {
    public static final List<OfficialPlugin> ALL = List.of(
            of("spark", "clustered runs on Apache Spark", service("ClusterRunner")),
            of(
                    "hadoop",
                    "files in HDFS",
                    scheme("hdfs"),
                    step("HadoopFileInputPlugin"),
                    step("HadoopFileOutputPlugin"),
                    entry("HadoopCopyFilesPlugin")),
            of(
                    "s3",
                    "files in Amazon S3 and its likes",
                    scheme("s3"),
                    scheme("s3a"),
                    scheme("s3n"),
                    step("S3CSVINPUT"),
                    step("S3FileOutputPlugin")),
            of(
                    "azure",
                    "files in Azure Blob Storage",
                    scheme("wasb"),
                    scheme("wasbs"),
                    scheme("abfs"),
                    scheme("abfss")),
            of(
                    "kafka",
                    "Kafka's producer and consumer",
                    step("KafkaProducerOutput"),
                    step("KafkaConsumerInput"),
                    step("RecordsFromStream")),
            of("hbase", "HBase input and output", step("HBaseInput"), step("HBaseOutput")),
            of("olap", "OLAP input, through XML for Analysis", step("OlapInput")));

    private static OfficialPlugin of(String name, String purpose, Need... gives) {
        return new OfficialPlugin(name, purpose, List.of(gives));
    }

    static Optional<OfficialPlugin> giving(Need need) {
        return ALL.stream()
                .filter(plugin -> plugin.gives.stream().anyMatch(need::matches))
                .findFirst();
    }

    static boolean isNamed(String name) {
        return ALL.stream().anyMatch(plugin -> plugin.name.equals(name));
    }
}
