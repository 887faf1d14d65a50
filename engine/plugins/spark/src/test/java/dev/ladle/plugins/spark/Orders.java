package dev.ladle.plugins.spark;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;

/** Seeded input files. */
final class Orders {
    private static final List<String> CITIES = List.of("Oslo", "oslo", "Zürich", "", "Lima", "Pune", "\"Bay, North\"");

    private Orders() {}

    /** With line breaks in values, empty lines, and numbers that only lazy conversion keeps as they are written. */
    static void write(Path folder, int rows) throws IOException {
        Random random = new Random(7);
        lines(
                folder.resolve("orders.csv"),
                "id,customer,city,price,note",
                rows,
                id -> id + "," + random.nextInt(90) + ","
                        + CITIES.get(random.nextInt(CITIES.size())) + ",0" + random.nextInt(500) + ".10,"
                        + (id % 7 == 0 ? "\"two\r\n1,2,lines\"\r" : id % 97 == 0 ? "\n" : "plain"));
        lines(folder.resolve("customers.csv"), "number,name", 100, n -> (n + 9) + ",customer " + n);
    }

    /** In the layouts of the benchmark's workloads. */
    static void writeForWorkloads(Path folder, int rows) throws IOException {
        Random random = new Random(11);
        List<String> statuses = List.of("shipped", "paid", "cancelled", "open");
        lines(
                folder.resolve("orders.csv"),
                "id,customer_id,ordered_at,country,city,product,qty,price,discount,status,note",
                rows,
                id -> String.join(
                        ",",
                        "" + id,
                        "" + (1 + random.nextInt(5000)),
                        "2024-03-1" + random.nextInt(10) + " 12:0" + random.nextInt(10) + ":00",
                        "C" + random.nextInt(20),
                        CITIES.get(random.nextInt(CITIES.size())),
                        "P" + random.nextInt(300),
                        "" + (1 + random.nextInt(9)),
                        random.nextInt(900) + ".25",
                        id % 3 == 0 ? "" : "0.1",
                        statuses.get(random.nextInt(4)),
                        "note"));
        lines(
                folder.resolve("customers.csv"),
                "customer_id,name,segment,credit",
                4000,
                n -> n + ",name " + n + ",retail," + n + ".50");
        lines(
                folder.resolve("payments.csv"),
                "order_id,part,method,paid",
                rows,
                n -> (n / 3 * 2 + 1) + "," + n % 3 + ",card," + n % 1000 + ".75");
    }

    private static void lines(Path file, String header, int count, IntFunction<String> line) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write(header + "\n");
            for (int number = 1; number <= count; number++) {
                out.write(line.apply(number) + "\n");
            }
        }
    }
}
