package dev.ladle.engine.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.call.ResultFile;
import dev.ladle.engine.document.EntryId;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.xml.Element;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CarteDocumentsTest {
    private static final Instant NOON = Instant.parse("2020-06-01T12:00:00.123Z");

    private static Element sent(Element xml) {
        return Element.parse(xml.source());
    }

    private static List<String> tags(Element xml) {
        return xml.children().stream().map(Element::name).toList();
    }

    @Test
    void rowsOfEveryTypeComeBackAsTheyWere() {
        Random random = new Random(7);
        Schema schema = Schema.of(
                Field.of("s", ValueType.STRING).withSize(10, -1),
                Field.of("i", ValueType.INTEGER).withMask("#"),
                Field.of("n", ValueType.NUMBER),
                Field.of("big", ValueType.BIG_NUMBER),
                Field.of("b", ValueType.BOOLEAN),
                Field.of("d", ValueType.DATE),
                Field.of("t", ValueType.TIMESTAMP),
                Field.of("ip", ValueType.INTERNET_ADDRESS),
                Field.of("bytes", ValueType.BINARY));
        BatchBuilder builder = new BatchBuilder(schema, 100);
        for (int i = 0; i < 100; i++) {
            List<Object> row = Arrays.asList(
                    " <&]]>\r\n\uD83E\uDD44" + i,
                    random.nextLong(),
                    random.nextGaussian() * 1e12,
                    BigDecimal.valueOf(random.nextLong(), random.nextInt(30)),
                    random.nextBoolean(),
                    NOON.plusMillis(random.nextInt(1_000_000)),
                    NOON.plusNanos(random.nextInt()),
                    InetAddress.ofLiteral("10.0.0." + i),
                    new byte[] {(byte) i, 0});
            row.set(random.nextInt(row.size()), null);
            builder.addRow(row);
        }
        Batch rows = builder.build();

        Element sniff = sent(RowsXml.sniff(List.of(rows)));
        Batch read = RowsXml.read(sniff);

        assertThat(tags(sniff)).startsWith("row-meta", "nr_rows", "row-data");
        assertThat(sniff.text("nr_rows")).isEqualTo("100");
        assertThat(read.schema()).isEqualTo(schema);
        for (int i = 0; i < 100; i++) {
            assertThat(read.row(i).toArray()).isEqualTo(rows.row(i).toArray());
        }
    }

    @Test
    void aValueThatXmlCannotHoldIsAnErrorAndNotAnotherValue() {
        Batch rows = new BatchBuilder(Schema.of(Field.of("s", ValueType.STRING)), 1)
                .addRow(List.of("a\1"))
                .build();
        assertThatThrownBy(() -> RowsXml.sniff(List.of(rows))).hasMessageContaining("field 's'");
    }

    @Test
    void aStatusHasKettlesLayoutAndIsReadBack() {
        StepMetrics step = new StepMetrics(
                "s",
                1,
                StepMetrics.State.RUNNING,
                1,
                2,
                3,
                4000,
                5,
                6,
                7,
                8,
                new StepMetrics.Times(0, 0, 2_000_000_000L, 0));
        Result result = Result.EMPTY
                .failed()
                .withFiles(List.of(new ResultFile("file:///a", ResultFile.Type.LOG, "f", "o", NOON)));
        RunStatus status = new RunStatus(
                FlowKind.TRANSFORMATION,
                "t",
                "1",
                RunState.RUNNING,
                "",
                Optional.of(NOON),
                List.of(step),
                new LogPart(3, 5, "é\1\n"),
                Optional.of(new RemoteResult(result, true, 2, "log", Duration.ofSeconds(1))));

        Element xml = sent(status.toXml());

        assertThat(tags(xml))
                .containsExactly(
                        "transname",
                        "id",
                        "status_desc",
                        "error_desc",
                        "log_date",
                        "paused",
                        "stepstatuslist",
                        "first_log_line_nr",
                        "last_log_line_nr",
                        "result",
                        "logging_string");
        assertThat(xml.source())
                .contains(
                        "<logging_string>&lt;![CDATA[H4sI",
                        "]]&gt;</logging_string>",
                        "<speed> 2,003</speed>",
                        "<priority>   7/8</priority>");
        RunStatus read = RunStatus.read(xml);
        assertThat(read.steps()).containsExactly(step);
        assertThat(read.log()).isEqualTo(status.log());
        assertThat(read.result().orElseThrow().result().files()).isEqualTo(result.files());
        assertThat(read.toXml().source()).isEqualTo(xml.source());
    }

    @Test
    void aConfigurationIsReadBack() {
        ExecutionConfiguration execution = new ExecutionConfiguration(
                Map.of("P", "<1>"),
                Map.of("V", "2"),
                IntStream.rangeClosed(1, 11).mapToObj(Integer::toString).toList(),
                LogLevel.DEBUG,
                true,
                Result.EMPTY,
                OptionalLong.of(4),
                Optional.of(new EntryId("second", 1)),
                Optional.of(new ExecutionConfiguration.LogTo("a.log", true, false)));
        Element xml = sent(new FlowConfiguration(KettleFiles.parse("<job><name>j</name></job>"), execution).toXml());

        FlowConfiguration read = FlowConfiguration.read(xml, FlowKind.JOB);

        assertThat(read.document().name()).isEqualTo("j");
        assertThat(read.execution()).usingRecursiveComparison().isEqualTo(execution);
        assertThatThrownBy(() -> FlowConfiguration.read(xml, FlowKind.TRANSFORMATION))
                .hasMessageContaining("<transformation_configuration>");
    }
}
