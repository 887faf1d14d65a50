package dev.ladle.plugins.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.plugins.TestFlow;
import dev.ladle.plugins.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.Uuid;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
@Timeout(60)
class KafkaTest {
    private static final String FIELDS = """
            <OutputField kafkaName="key" type="String">Key</OutputField><OutputField kafkaName="message" type="%s">Message</OutputField>
            <OutputField kafkaName="topic" type="String"/><OutputField kafkaName="offset" type="Integer">Offset</OutputField>""";

    private static TestServer server;
    private static String address;
    private static Admin admin;

    private final String topic = "t" + UUID.randomUUID();
    private final BlockingQueue<String> rows = new LinkedBlockingQueue<>();

    @TempDir
    Path folder;

    @BeforeAll
    static void startBroker(@TempDir Path data) throws Exception {
        int port = TestServer.freePort();
        address = "127.0.0.1:" + port;
        Files.writeString(data.resolve("broker.properties"), """
                process.roles=broker,controller
                node.id=1
                listeners=PLAINTEXT://%1$s,CONTROLLER://127.0.0.1:%2$s
                controller.listener.names=CONTROLLER
                controller.quorum.voters=1@127.0.0.1:%2$s
                log.dirs=logs
                offsets.topic.replication.factor=1
                offsets.topic.num.partitions=1
                group.initial.rebalance.delay.ms=0
                """.formatted(address, TestServer.freePort()));
        try (TestServer format = new TestServer(
                data,
                TestServer.java(
                        "kafka.tools.StorageTool",
                        "format",
                        "-c",
                        "broker.properties",
                        "--cluster-id=" + Uuid.randomUuid()))) {
            format.awaitSuccess();
        }
        server = new TestServer(data, TestServer.java("kafka.Kafka", "broker.properties"));
        server.awaitPort(port);
        admin = Admin.create(Map.of("bootstrap.servers", address));
    }

    @AfterAll
    static void stop() {
        try (TestServer _ = server;
                Admin _ = admin) {
            admin = null;
        }
    }

    @BeforeEach
    void createTopic() throws Exception {
        admin.createTopics(List.of(new NewTopic(topic, 1, (short) 1))).all().get();
    }

    @Test
    void eachBatchIsARunAndIsCommittedAfterIt() throws Exception {
        produce("a", "b", "ü", "d", "e");
        Run run = TestFlow.start(
                RunOptions.defaults(),
                rows,
                consumer(
                        "earliest",
                        "String",
                        "Sequence <valuename>n</valuename><use_counter>Y</use_counter><start_at>1</start_at><increment_by>1</increment_by><max_value>99</max_value>"));
        assertThat(take(5, run)).containsExactly("a,a,0,1", "b,b,1,2", "ü,ü,2,1", "d,d,3,2", "e,e,4,1");
        server.until(() -> committed() == 5);
        run.stop();
        assertThat(run.await().failure()).isEmpty();
    }

    @Test
    void aBatchThatFailsComesAgainEvenForAGroupThatStartedAtTheEnd() throws Exception {
        produce("before");
        Run failing = TestFlow.start(
                RunOptions.defaults(), new ArrayList<>(), consumer("latest", "String", abort("ABORT_WITH_ERROR")));
        server.until(() -> committed() == 1);
        produce("a", "b");
        assertThat(failing.await().failure()).isPresent();
        assertThat(committed()).isEqualTo(1);
        Run again = TestFlow.start(RunOptions.defaults(), rows, consumer("latest", "String", "Dummy"));
        assertThat(take(2, again)).containsExactly("a,a,1", "b,b,2");
        again.stop();
        assertThat(again.await().failure()).isEmpty();
    }

    @Test
    void aCalledRunThatStopsItselfEndsTheStreamUncommitted() throws Exception {
        produce("a", "b");
        assertThat(TestFlow.rows(RunOptions.defaults(), consumer("earliest", "String", abort("SAFE_STOP"))))
                .containsExactly("a,a,0", "b,b,1");
        assertThat(committed()).isZero();
    }

    @Test
    void aPreviewTakesOneBatchAndCommitsNothing() throws Exception {
        produce("a", "b", "c");
        assertThat(TestFlow.rows(RunOptions.defaults().previewOf("1"), consumer("earliest", "String", "Dummy")))
                .containsExactly("a,a,0", "b,b,1");
        assertThat(committed()).isEqualTo(-1);
    }

    @Test
    void aMessageOfTheWrongTypeIsNamed() throws Exception {
        produce("12");
        assertThat(TestFlow.failure(RunOptions.defaults(), consumer("earliest", "Integer", "Dummy")))
                .contains(topic, "offset 0, field 'Message'", "2 bytes");
        assertThat(committed()).isZero();
    }

    @Test
    void aMessageThatIsNotTakenFailsTheProducer() throws IOException {
        assertThat(TestFlow.failure(
                        RunOptions.defaults(),
                        TestFlow.texts("x".repeat(500)),
                        producer(option("max.request.size", "200"))))
                .contains(address, "max.request.size");
        String nobody = producer(option("max.block.ms", "200")).replace(address, "127.0.0.1:" + TestServer.freePort());
        assertThat(TestFlow.failure(RunOptions.defaults(), TestFlow.texts("a"), nobody))
                .contains("Kafka at 127.0.0.1");
        String login = option("security.protocol", "SASL_PLAINTEXT")
                + option("sasl.mechanism", "PLAIN")
                + option("sasl.jaas.config", "Module required hunter2;");
        assertThat(TestFlow.failure(RunOptions.defaults(), TestFlow.texts("a"), producer(login)))
                .contains("sasl.jaas.config")
                .doesNotContain("hunter2");
    }

    private void produce(String... messages) {
        assertThat(TestFlow.rows(
                        RunOptions.defaults(),
                        TestFlow.texts(messages),
                        producer(option("compression.type", "gzip") + option("ssl.key.password", ""))))
                .containsExactly(messages);
    }

    private String producer(String options) {
        return "KafkaProducerOutput " + connection(options)
                + "<keyField>text</keyField><messageField>text</messageField>";
    }

    private String consumer(String start, String type, String work) throws IOException {
        Path called = Files.writeString(
                Files.createTempFile(folder, "called", ".ktr"), TestFlow.xml("RecordsFromStream", work));
        return "KafkaConsumerInput " + connection(option("auto.offset.reset", start)) + FIELDS.formatted(type)
                + "<consumerGroup>" + topic + "</consumerGroup><transformationPath>" + called + "</transformationPath>"
                + "<SUB_STEP>2</SUB_STEP><batchSize>2</batchSize><batchDuration>300</batchDuration><AUTO_COMMIT>Y</AUTO_COMMIT>";
    }

    private String connection(String options) {
        return "<connectionType>DIRECT</connectionType><directBootstrapServers>" + address
                + "</directBootstrapServers><topic>" + topic + "</topic><advancedConfig>" + options
                + "</advancedConfig>";
    }

    private static String option(String name, String value) {
        return "<option property=\"" + name + "\" value=\"" + value + "\"/>";
    }

    private static String abort(String how) {
        return "Abort <row_threshold>0</row_threshold><abort_option>" + how + "</abort_option>";
    }

    private List<String> take(int count, Run run) throws Exception {
        server.until(() -> rows.size() >= count || run.isDone());
        return List.copyOf(rows);
    }

    private long committed() throws Exception {
        return admin.listConsumerGroupOffsets(topic).partitionsToOffsetAndMetadata().get().values().stream()
                .mapToLong(OffsetAndMetadata::offset)
                .findFirst()
                .orElse(-1);
    }
}
