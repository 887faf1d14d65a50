package dev.ladle.steps;

import dev.ladle.engine.step.Operator;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;

/** Rows as a test spells them (see {@link StepCase}), and a tap that collects a step's rows in that spelling. */
public final class Table implements Consumer<Batch> {
    private Schema schema = Schema.EMPTY;
    private final List<List<Object>> rows = new ArrayList<>();

    /** The first line is the header. */
    public static Table of(List<String> lines) {
        Table table = new Table();
        if (!lines.isEmpty()) {
            table.schema = new Schema(
                    cells(lines.getFirst()).stream().map(Table::field).toList());
            for (String line : lines.subList(1, lines.size())) {
                List<String> cells = cells(line);
                if (cells.size() != table.schema.size()) {
                    throw new IllegalArgumentException("The header does not fit: " + line);
                }
                List<Object> row = new ArrayList<>();
                cells.forEach(
                        cell -> row.add(parse(table.schema.field(row.size()).type(), cell)));
                table.rows.add(row);
            }
        }
        return table;
    }

    @Override
    public void accept(Batch batch) {
        schema = batch.schema();
        Batch parsed = batch.parsed();
        for (int row = 0; row < batch.size(); row++) {
            rows.add(parsed.row(row));
        }
    }

    public Schema schema() {
        return schema;
    }

    public List<List<Object>> rows() {
        return rows;
    }

    public List<String> header() {
        return schema.fields().stream()
                .map(field -> field.name() + ":" + field.type().code())
                .toList();
    }

    public List<String> lines() {
        return rows.stream()
                .map(row -> String.join(" | ", row.stream().map(Table::spell).toList()))
                .toList();
    }

    /** A source of these rows. */
    public Operator source(int batchSize) {
        return Operator.inOrder((_, out) -> {
            BatchBuilder batch = new BatchBuilder(schema, Math.min(batchSize, rows.size()));
            for (List<Object> row : rows) {
                if (batch.addRow(row).size() == batchSize) {
                    out.emit(batch.build());
                }
            }
            out.emit(batch.build());
        });
    }

    static String unescape(String text) {
        return text.replace("<lf>", "\n")
                .replace("<cr>", "\r")
                .replace("<tab>", "\t")
                .replace("<sp>", " ")
                .replace("<bar>", "|")
                .replace("<bom>", "\uFEFF")
                .replace("<empty>", "");
    }

    private static List<String> cells(String line) {
        return Arrays.stream(line.split("\\|", -1)).map(String::strip).toList();
    }

    private static Field field(String cell) {
        String[] parts = cell.split(":", 3);
        ValueType type = Arrays.stream(ValueType.values())
                .filter(t -> t.code().equals(parts[1]))
                .findFirst()
                .orElseThrow();
        return Field.of(parts[0], type).withMask(parts.length > 2 ? unescape(parts[2]) : "");
    }

    private static Object parse(ValueType type, String cell) {
        if (cell.equals("<null>")) {
            return null;
        }
        return switch (type) {
            case INTEGER -> Long.valueOf(cell);
            case NUMBER -> Double.valueOf(cell);
            case BIG_NUMBER -> new BigDecimal(cell);
            case BOOLEAN -> Boolean.valueOf(cell.equals("Y") || cell.equals("true"));
            case DATE, TIMESTAMP ->
                LocalDateTime.parse(cell.length() == 10 ? cell + "T00:00" : cell.replace(' ', 'T'))
                        .toInstant(ZoneOffset.UTC);
            case BINARY -> HexFormat.of().parseHex(unescape(cell));
            case INTERNET_ADDRESS -> InetAddress.ofLiteral(cell);
            default -> unescape(cell);
        };
    }

    private static String spell(Object value) {
        return switch (value) {
            case null -> "<null>";
            case String text ->
                text.isEmpty() ? "<empty>" : text.replaceAll("^ | $", "<sp>").replace("\n", "<lf>");
            case BigDecimal number -> number.stripTrailingZeros().toPlainString();
            case Instant instant ->
                LocalDateTime.ofInstant(instant, ZoneOffset.UTC).toString();
            case byte[] bytes -> HexFormat.of().formatHex(bytes);
            default -> value.toString();
        };
    }
}
