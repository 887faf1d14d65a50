package dev.ladle.bench;

import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.AddHop;
import dev.ladle.engine.edit.AddStep;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Proposer;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.variable.Variables;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntFunction;

/** Seeded input files, with the fields that the peer's workloads read. */
final class Orders {
    static final int CUSTOMERS = 100_000;

    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT);
    private static final LocalDateTime FIRST_DAY = LocalDateTime.of(2021, 1, 1, 0, 0);
    private static final List<String> COUNTRIES = List.of("DE", "FR", "BR", "US", "PL", "JP", "GB", "ES");
    private static final List<String> CITIES = List.of("München", "Paris", "Portland, OR", "Łódź", "東京", "Leeds", "");
    private static final List<String> PRODUCTS = List.of("garden/red lamp", "kitchen/steel kettle", "office/oak shelf");
    private static final List<String> STATES =
            List.of("shipped", "shipped", "shipped", "open", "returned", "cancelled");
    private static final List<String> NOTES =
            List.of("", "", "leave at door 12", "gift wrap, thanks", "ring twice café");

    @SuppressWarnings("InlineFormatString") // Too long to read in its place.
    private static final String FILTER = """
            <transformation><info><name>orders</name></info>
            <step><name>Filter</name><type>FilterRows</type><compare><condition><leftvalue>status</leftvalue>
              <function>&lt;&gt;</function><value><type>String</type><text>returned</text></value></condition></compare>
              <GUI><xloc>200</xloc><yloc>32</yloc><draw>Y</draw></GUI></step>%s
            </transformation>""";

    private Orders() {}

    private record Order(
            int id,
            int customer,
            String time,
            String country,
            String city,
            String product,
            int quantity,
            String price,
            int discount,
            String status,
            String note) {
        static Order numbered(int id) {
            SplittableRandom random = new SplittableRandom(id);
            return new Order(
                    id,
                    1 + random.nextInt(CUSTOMERS * 21 / 20),
                    TIME.format(FIRST_DAY.plusSeconds(random.nextInt(1461 * 86_400))),
                    any(COUNTRIES, random),
                    any(CITIES, random),
                    any(PRODUCTS, random) + "/" + random.nextInt(700),
                    1 + random.nextInt(20),
                    money(random),
                    5 * random.nextInt(6),
                    any(STATES, random),
                    any(NOTES, random));
        }

        String csv() {
            return id + "," + customer + "," + time + "," + country + "," + quoted(city) + "," + product + ","
                    + quantity + "," + price + "," + discount + "," + status + "," + quoted(note);
        }

        String in(String format) {
            return String.format(
                    Locale.ROOT,
                    format,
                    id,
                    customer,
                    time,
                    country,
                    city,
                    product,
                    quantity,
                    price,
                    discount,
                    status,
                    note);
        }
    }

    static Path csv(Path file, int rows) throws IOException {
        String header = "id,customer_id,ordered_at,country,city,product,qty,price,discount,status,note";
        return write(file, header, rows, id -> Order.numbered(id).csv(), "");
    }

    static Path json(Path file, int rows) throws IOException {
        String order = """
                {"id":%d,"customer_id":%d,"ordered_at":"%s","address":{"country":"%s","city":"%s"},"product":"%s",\
                "qty":%d,"price":%s,"discount":%d,"status":"%s","note":"%s"}""";
        return write(file, "{\"orders\":[", rows, id -> Order.numbered(id).in(order) + (id < rows ? "," : ""), "]}");
    }

    static Path xml(Path file, int rows) throws IOException {
        String order = """
                <order id="%d"><customer_id>%d</customer_id><ordered_at>%s</ordered_at><address><country>%s</country>\
                <city>%s</city></address><product>%s</product><qty>%d</qty><price>%s</price><discount>%d</discount>\
                <status>%s</status><note>%s</note></order>""";
        return write(file, "<orders>", rows, id -> Order.numbered(id).in(order), "</orders>");
    }

    static Path customers(Path file) throws IOException {
        return write(
                file,
                "customer_id,name,segment,credit",
                CUSTOMERS,
                id -> id + ",\"Nowak, Ana " + id % 97 + "\",retail," + money(new SplittableRandom(id)),
                "");
    }

    /** Of every four orders, one has no payment and one has two. */
    static Path payments(Path file, int rows) throws IOException {
        return write(
                file,
                "order_id,part,method,paid",
                rows,
                id -> (id % 4 == 0 ? (id - 1) + ",2" : id + ",1") + ",card," + money(new SplittableRandom(id)),
                "");
    }

    /** The step Orders reads the CSV file, as when it is dropped on the canvas, and feeds Filter. */
    static Transformation filtered(Path csv, String furtherSteps) throws Exception {
        StepSettings input = Proposer.forFile("a.csv")
                .orElseThrow()
                .propose(csv.toString(), Environment.of(Transformation.empty(""), Variables.NONE), Map.of())
                .settings();
        return Edit.all("", List.of(AddStep.with(input, "Orders", 32, 32), new AddHop("Orders", "Filter")))
                .applyTo(Transformation.parse(FILTER.formatted(furtherSteps)));
    }

    private static Path write(Path file, String first, int rows, IntFunction<String> line, String last)
            throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            out.append(first).append('\n');
            for (int id = 1; id <= rows; id++) {
                out.append(line.apply(id)).append('\n');
            }
            out.append(last);
        }
        return file;
    }

    private static String any(List<String> texts, SplittableRandom random) {
        return texts.get(random.nextInt(texts.size()));
    }

    private static String money(SplittableRandom random) {
        return random.nextInt(500) + "." + random.nextInt(10) + random.nextInt(10);
    }

    private static String quoted(String text) {
        return text.contains(",") ? "\"" + text + "\"" : text;
    }
}
