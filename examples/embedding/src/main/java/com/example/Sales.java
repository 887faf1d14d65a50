package com.example;

import dev.ladle.api.Flow;
import dev.ladle.api.Row;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.stream.Stream;

/** Runs the examples in the folder above. Given a server's JDBC URL and a user, it asks that server too. */
public final class Sales {
    private static final String REGIONS = "SELECT COUNT(DISTINCT region) AS regions FROM sales";

    private record Order(
            long orderId, long customerId, String product, long quantity, double price, String status) {}

    private record Total(String region, double revenue) {}

    private Sales() {}

    public static void main(String[] args) throws SQLException {
        List<Order> orders =
                List.of(new Order(101, 1, "Tea", 10, 2.5, "shipped"), new Order(103, 1, "Tea", 2, 1, "shipped"));
        Flow report = Flow.load(Path.of("../sales-by-region.ktr"));
        for (Row row : report.feed("Orders", orders).rows("Best first")) {
            System.out.println(row.as(Total.class));
        }

        try (Stream<Row> rows = Flow.load(Path.of("../sales-service.ktr")).query(REGIONS)) {
            rows.forEach(row -> System.out.println("Regions in process: " + row.get("regions")));
        }

        if (args.length == 2) {
            try (Connection server = DriverManager.getConnection(args[0], args[1], System.getenv("LADLE_PASSWORD"));
                    Statement statement = server.createStatement();
                    ResultSet rows = statement.executeQuery(REGIONS)) {
                while (rows.next()) {
                    System.out.println("Regions on the server: " + rows.getLong("regions"));
                }
            }
        }
    }
}
