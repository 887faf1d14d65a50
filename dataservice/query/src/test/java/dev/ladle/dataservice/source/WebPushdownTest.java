package dev.ladle.dataservice.source;

import static dev.ladle.engine.function.Relation.EQUAL;
import static dev.ladle.engine.function.Relation.LESS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import com.sun.net.httpserver.HttpServer;
import dev.ladle.engine.service.DataService.Cache;
import dev.ladle.engine.service.ParameterPushdown;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bson.Document;
import org.bson.types.Decimal128;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WebPushdownTest {
    private static final List<String> REGIONS = List.of("North", "East", "South", "West");
    private static final Predicate SOUTH = Predicate.compare("region", EQUAL, "South");

    private final ServiceReader reader = new ServiceReader();

    private static Sketch mongo(List<Document> documents, String query) {
        String port = Store.port("MONGODB");
        String collection = UUID.randomUUID().toString();
        try (MongoClient client = MongoClients.create("mongodb://127.0.0.1:" + port)) {
            client.getDatabase("services").getCollection(collection).insertMany(documents);
        }
        String fields =
                List.of("id id Integer", "region place.region String", "word word String", "price price Number")
                        .stream()
                        .map(field ->
                                "<mongo_field><field_name>%s</field_name><field_path>$.%s</field_path><field_type>%s</field_type></mongo_field>"
                                        .formatted((Object[]) field.split(" ", -1)))
                        .collect(Collectors.joining());
        return Sketch.of("Read", "MongoDbInput", """
                <hostname>127.0.0.1</hostname><port>%s</port><db_name>services</db_name><collection>%s</collection>
                <json_query>%s</json_query><query_is_pipeline>%s</query_is_pipeline><output_json>N</output_json>
                <mongo_fields>%s</mongo_fields>""".formatted(
                        port, collection, query, query.contains("$match") ? "Y" : "N", fields));
    }

    private static List<Document> sales() {
        return IntStream.range(0, 100)
                .mapToObj(id -> new Document("id", id).append("place", new Document("region", REGIONS.get(id % 4))))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ${P}                                       | 25 | 10
            {$match: ${P}}                             | 25 | 10
            [{$match: ${P}}, {$limit: 8}]              |  2 |  8
            {$and: [${P}, {id: {$gte: 4}}]}            | 24 |  6
            """)
    void mongoSendsOnlyWhatMayMatch(String query, int south, int early) {
        Service service = mongo(sales(), query).pushing(Cache.OFF, "id", "region");
        assertThat(Answer.of(reader, service, SOUTH).sent()).isEqualTo(south);
        assertThat(Answer.of(reader, service, Predicate.like("region", "So%")).sent())
                .isEqualTo(south);
        assertThat(Answer.of(reader, service, Predicate.compare("id", LESS, 10L))
                        .sent())
                .isEqualTo(early);
        assertThat(Answer.of(reader, service, Predicate.in("region", List.of("{$ne: 1}", "\"}, {a: \"${P}")))
                        .sent())
                .isZero();
        assertThat(Answer.of(reader, service, Predicate.FALSE).sent()).isZero();
    }

    @Test
    void mongoLosesNoRowWhateverTypesItHolds() {
        List<Object> numbers = Arrays.asList(null, 1, 2L, 2.7, "3", new Decimal128(4), -1);
        List<Object> texts = Arrays.asList(
                null, "", "a", "A", "ab", "é", 5, "5", true, List.of("a"), new Document("a", 1), "a.b", "[a]");
        List<Document> documents = new ArrayList<>();
        for (int i = 0; i < 91; i++) {
            Document place = new Document("region", texts.get(i / 7));
            documents.add(new Document("id", numbers.get(i % 7))
                    .append("price", numbers.get(i / 13))
                    .append(i % 10 == 0 ? "other" : "word", texts.get(i % 13))
                    .append("place", i % 6 == 0 ? List.of(place) : place));
        }
        Service service = mongo(documents, "${P}").pushing(Cache.DEFAULT, "id", "region", "word", "price");
        int rounds = Integer.getInteger("rounds", 100);
        assertThat(RandomCondition.checkScans(service, rounds)).isGreaterThan(rounds / 4);
    }

    @Test
    void aParameterStaysAValueInAMongoQuery() {
        Service service = mongo(sales(), "${REGION}")
                .parameter("REGION", "{}")
                .service(plain -> plain.withParameterPushdowns(
                        List.of(new ParameterPushdown("region", "REGION", "{\"place.region\": \"%s\"}"))));
        assertThat(Answer.of(reader, service, SOUTH).sent()).isEqualTo(25);
        assertThat(Answer.of(reader, service, Predicate.compare("region", EQUAL, "x\", \"place.region\": \"South"))
                        .sent())
                .isZero();
    }

    @Test
    void aParameterNarrowsWhatARestServiceSends() throws IOException {
        List<String> asked = new CopyOnWriteArrayList<>();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/sales", exchange -> {
            String query = exchange.getRequestURI().getRawQuery();
            asked.add(query);
            String wanted = URLDecoder.decode(query, UTF_8);
            byte[] body = IntStream.range(0, 100)
                    .mapToObj(id -> REGIONS.get(id % 4))
                    .filter(region -> wanted.equals("all") || wanted.equals("region=" + region))
                    .map(region -> "{\"region\": \"" + region + "\"}")
                    .collect(Collectors.joining(",", "[", "]"))
                    .getBytes(UTF_8);
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        server.start();
        try {
            String url = "http://127.0.0.1:" + server.getAddress().getPort() + "/sales?${FILTER}";
            Service service = Sketch.of("One", "RowGenerator", "<limit>1</limit>")
                    .then("Ask", "Rest", "<url>" + url + "</url><method>GET</method><result><name>json</name></result>")
                    .then("Parse", "JsonInput", """
                            <IsInFields>Y</IsInFields><valueField>json</valueField><removeSourceField>Y</removeSourceField>
                            <ignoreMissingPath>Y</ignoreMissingPath>
                            <fields><field><name>region</name><path>$[*].region</path><type>String</type></field></fields>""")
                    .parameter("FILTER", "all")
                    .service(plain -> plain.withParameterPushdowns(
                            List.of(new ParameterPushdown("region", "FILTER", "region=%s"))));
            assertThat(Answer.of(reader, service, SOUTH).rows()).hasSize(25);
            assertThat(Answer.of(reader, service, Predicate.TRUE).rows()).hasSize(100);
            Answer.of(reader, service, Predicate.compare("region", EQUAL, "a&admin=1#${FILTER}"));
            assertThat(asked).containsExactly("region=South", "all", "region=a%26admin%3D1%23%24%7BFILTER%7D");
        } finally {
            server.stop(0);
        }
    }
}
