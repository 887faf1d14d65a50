package dev.ladle.analysis.pivot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Arrays.asList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.analysis.Tables;
import dev.ladle.analysis.rows.RowStore;
import dev.ladle.engine.cube.Level;
import dev.ladle.engine.cube.Measure;
import dev.ladle.engine.cube.Measure.Aggregation;
import dev.ladle.engine.memory.MemoryBudget;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PivotTest {
    private static final Schema SALES = Schema.of(
            Field.of("country", ValueType.STRING),
            Field.of("town", ValueType.STRING),
            Field.of("amount", ValueType.INTEGER));
    private static final Level COUNTRY = Level.of("country");
    private static final Level TOWN = Level.of("town");
    private static final Pivot BY_TOWN =
            Pivot.EMPTY.withRows(List.of(COUNTRY, TOWN)).withMeasures(List.of(Measure.of(Aggregation.SUM, "amount")));

    private final RowStore rows = Tables.of(
            SALES,
            List.of(
                    asList("NO", "Oslo", 5L),
                    asList("IT", "=1+1", -1L),
                    asList("NO", null, 2L),
                    asList("IT", "Rome", 3L)));
    private final Pivoting pivoting = new Pivoting(rows);

    @AfterEach
    void closeRows() {
        rows.close();
    }

    @Test
    void totalsFollowTheirPartsAndNoMemberIsAFormula() throws IOException {
        assertThat(csv(BY_TOWN))
                .containsExactly(
                        "country,town,Sum of amount",
                        "IT,'=1+1,-1",
                        "IT,Rome,3",
                        "IT,Total,2",
                        "NO,(null),2",
                        "NO,Oslo,5",
                        "NO,Total,7",
                        "Total,,9");
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new PivotFiles(pivoting.table(BY_TOWN)).writeExcel(out);
        try (XSSFWorkbook book = new XSSFWorkbook(new ByteArrayInputStream(out.toByteArray()))) {
            Sheet sheet = book.getSheetAt(0);
            assertThat(sheet.getRow(1).getCell(1).getStringCellValue()).isEqualTo("=1+1");
            assertThat(sheet.getRow(7).getCell(2).getNumericCellValue()).isEqualTo(9);
        }
    }

    @Test
    void theLargestCanComeFirstAtEachLevel() throws IOException {
        assertThat(csv(BY_TOWN.withLargestFirst(true)))
                .containsSubsequence("NO,Oslo,5", "NO,(null),2", "IT,Rome,3", "IT,'=1+1,-1");
    }

    @Test
    void aSearchFindsMembersInAnyCase() {
        assertThat(pivoting.members(TOWN, "o", 10)).containsExactly("Oslo", "Rome");
        assertThat(pivoting.members(Level.of("amount"), "-", 10)).containsExactly(-1L);
    }

    @Test
    void aMemberOfEachTypeLeadsToItsRows() {
        Map<ValueType, List<Object>> samples = Map.of(
                ValueType.NUMBER, List.of(0.1, 1e300, -2.5e-9, Double.NaN, Double.POSITIVE_INFINITY),
                ValueType.INTEGER, List.of(Long.MIN_VALUE, Long.MAX_VALUE),
                ValueType.BIG_NUMBER, List.of(new BigDecimal("100"), new BigDecimal("0.1234567890123456789012")),
                ValueType.BOOLEAN, List.of(true, false),
                ValueType.DATE,
                        List.of(Instant.ofEpochMilli(1_700_000_000_123L), Instant.parse("1500-03-01T00:00:00Z")),
                ValueType.TIMESTAMP,
                        List.of(Instant.ofEpochSecond(5, 123_456_789), Instant.ofEpochSecond(5, 123_456_788)));
        samples.forEach((type, values) -> {
            try (RowStore held = Tables.of(
                    Schema.of(Field.of("v", type)),
                    values.stream().map(List::of).toList())) {
                Pivot pivot = Pivot.EMPTY.withRows(List.of(Level.of("v")));
                for (Members row : new Pivoting(held).table(pivot).rows()) {
                    assertThat(new Pivoting(held)
                                    .count(pivot.narrowedTo(row, Members.ALL).filters()))
                            .as("%s", row)
                            .isEqualTo(row.depth() == 0 ? values.size() : 1);
                }
            }
        });
    }

    @Test
    void aTimeIsLabelledWithoutItsZeroParts() {
        Instant midnight =
                LocalDate.of(2020, 10, 10).atStartOfDay(ZoneId.systemDefault()).toInstant();
        assertThat(Stream.of(0, 10_000, 250).map(millis -> Labels.of(TOWN, midnight.plusMillis(millis))))
                .containsExactly("2020-10-10", "2020-10-10 00:00:10", "2020-10-10 00:00:00.25");
    }

    @Test
    void tooManyGroupsAreRefused() {
        Schema ids = Schema.of(Field.of("id", ValueType.INTEGER));
        BatchBuilder batch = new BatchBuilder(ids, 0);
        LongStream.rangeClosed(0, Pivoting.MOST_GROUPS).forEach(id -> batch.addRow(List.of(id)));
        try (RowStore held = new RowStore(RowStore.SOURCE, MemoryBudget.OF_THIS_JVM)) {
            held.add(batch.build());
            assertThatThrownBy(() -> new Pivoting(held).table(Pivot.EMPTY.withRows(List.of(Level.of("id")))))
                    .hasMessageContaining("more than 200,000 groups");
        }
    }

    private List<String> csv(Pivot pivot) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new PivotFiles(pivoting.table(pivot)).writeCsv(out);
        return out.toString(UTF_8).lines().toList();
    }
}
