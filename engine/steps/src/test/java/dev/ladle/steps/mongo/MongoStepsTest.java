package dev.ladle.steps.mongo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import com.mongodb.client.MongoCollection;
import com.mongodb.client.MongoDatabase;
import dev.ladle.engine.database.Passwords;
import dev.ladle.steps.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bson.Document;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MongoStepsTest {
    private static final String PORT = System.getenv("LADLE_TEST_MONGODB_PORT");
    private static final String ID = fields("id $._id Integer");

    private MongoClient client;
    private MongoDatabase database;
    private MongoCollection<Document> orders;

    @BeforeEach
    void fill() {
        assumeTrue(PORT != null, "No MongoDB is running. tools/servers starts one if it finds mongod or micromamba.");
        client = MongoClients.create("mongodb://127.0.0.1:" + PORT);
        database = client.getDatabase("t" + UUID.randomUUID());
        orders = database.getCollection("orders");
        orders.insertMany(Stream.of(
                        "{_id: 1, city: 'Oslo', big: NumberLong('5000000000'), at: ISODate('2020-01-31T00:00:00Z'),"
                                + " items: [{n: 'a'}, {n: 'b'}]}",
                        "{_id: 2, city: \"O'Hare \\\"x\\\"\", buyer: {name: 'Ann'}}")
                .map(Document::parse)
                .toList());
    }

    @AfterEach
    void drop() {
        if (client != null) {
            database.drop();
            client.close();
        }
    }

    @Test
    void documentsComeAsKettlesJson() {
        assertThat(input("{_id: 1}", "<fields_name>{at: 1, items: 1}</fields_name>")
                        .rows())
                .containsExactly("{ \"_id\" : 1 , \"at\" : { \"$date\" : \"2020-01-31T00:00:00.000Z\"} ,"
                        + " \"items\" : [ { \"n\" : \"a\"} , { \"n\" : \"b\"}]}");
    }

    @Test
    void pathsGiveTypedFieldsAndExpandAnArray() {
        assertThat(input(
                                "",
                                fields(
                                        "big $.big Integer",
                                        "at at Date",
                                        "n $.items[*].n String",
                                        "b $.buyer.name String"))
                        .rows())
                .containsExactly(
                        "5000000000 | 2020-01-31T00:00 | a | <null>",
                        "5000000000 | 2020-01-31T00:00 | b | <null>",
                        "<null> | <null> | <null> | Ann");
        assertThat(input("", fields("c $.city Integer")).failure()).contains("Document 1, field 'c': 'Oslo'");
    }

    @Test
    void pipelinesAndOrderedQueriesRun() {
        assertThat(input("{$sort: {_id: -1}}, {$limit: 1}", "<query_is_pipeline>Y</query_is_pipeline>" + ID)
                        .rows())
                .containsExactly("2");
        assertThat(input("{$query: {}, $orderby: {_id: -1}}", ID).rows()).containsExactly("2", "1");
        assertThat(input("{a: ", ID).failure()).contains("query is not valid JSON");
    }

    @Test
    void fieldsFillTheQueryOfEachRow() {
        assertThat(input("{city: '?{c}', _id: {$gte: ?{n}}}", "<execute_for_each_row>Y</execute_for_each_row>" + ID)
                        .input("c:String | n:Integer:000", "O'Hare \"x\" | 1", "Rome | 1", "Oslo | 1")
                        .rows())
                .containsExactly("O'Hare \"x\" | 1 | 2", "Oslo | 1 | 1");
    }

    @Test
    void aValueFromAQueryStaysAValue() {
        for (String query : List.of(
                "{city: '${Q}'}", "{city: \"${Q}\"}", "{city: ${Q}}", "{city: /^${Q}$/}", "{city: {$regex: '${Q}'}}")) {
            assertThat(input(query, ID).askedFor("O'Hare \"x\"").rows())
                    .as(query)
                    .containsExactly("2");
            for (String value : List.of("{$ne: 1}", "', city: {$ne: ''}, a: '", ".*", "\\", "$city")) {
                assertThat(input(query, ID).askedFor(value).rows())
                        .as(query + value)
                        .isEmpty();
            }
        }
        assertThat(input("{$expr: {$eq: ['$city', '${Q}']}}", ID)
                        .askedFor("$city")
                        .failure())
                .contains("field or operator");
        assertThat(input("{city: ?{v}}", "<execute_for_each_row>Y</execute_for_each_row>" + ID)
                        .after("GetVariable", "<fields><field><name>v</name><variable>${Q}</variable></field></fields>")
                        .askedFor("{$ne: 1}")
                        .rows())
                .isEmpty();
    }

    @Test
    void aLoginIsChecked() {
        database.runCommand(Document.parse("{createUser: 'ann', pwd: 's3cret', roles: ['read']}"));
        String login = ID + "<auth_user>ann</auth_user><auth_password>%s</auth_password>";
        assertThat(input("", login.formatted(Passwords.obfuscate("s3cret"))).rows())
                .hasSize(2);
        Trial refused = input("", login.formatted("wr0ng"));
        assertThat(refused.failure() + refused.log())
                .contains("refused the login")
                .doesNotContain("wr0ng");
        String uri = "mongodb://ann:s3cret@127.0.0.1:" + PORT + "/" + database.getName();
        assertThat(input(
                                "",
                                "<use_connection_string>Y</use_connection_string><connection_string>" + uri
                                        + "</connection_string>")
                        .rows())
                .hasSize(2);
    }

    @Test
    void pathsAreProposed() throws Exception {
        assertThat(input("", "").proposedFields())
                .contains("_id:Integer $._id", "at:Date $.at", "buyer_name:String $.buyer.name");
    }

    @Test
    void rowsBecomeNestedDocuments() {
        String index =
                "<mongo_indexes><mongo_index><path_to_fields>a.n:-1</path_to_fields></mongo_index></mongo_indexes>";
        output(
                        "<truncate>Y</truncate>" + index,
                        mapping("_id", "", ""),
                        mapping("n", "a", ""),
                        mapping("j", "b[1]", "<json_field>Y</json_field>"))
                .input("_id:Integer | n:String | j:String", "7 | x | [1]", "8 | <null> | <null>")
                .rows();
        assertThat(stored()).containsExactly("{'_id': 7, 'a': {'n': 'x'}, 'b': [null, {'j': [1]}]}", "{'_id': 8}");
        assertThat(orders.listIndexes().map(found -> found.getString("name"))).contains("a.n_-1");
    }

    @Test
    void aRefusedRowFailsAlone() {
        String[] rows = {"_id:Integer", "1", "3", "4", "2"};
        assertThat(output("", mapping("_id", "", "")).input(rows).failure()).contains("Row 1", "duplicate key");
        assertThat(stored()).hasSize(2);
        Trial trial = output("", mapping("_id", "", "")).input(rows).withErrorHop();
        assertThat(trial.rows()).containsExactly("3", "4");
        assertThat(trial.rejected()).hasSize(2);
    }

    @Test
    void updatesReplaceOrModify() {
        String key = mapping("_id", "", "<update_match_field>Y</update_match_field>");
        output("<update>Y</update>", key, mapping("n", "", ""))
                .input("_id:Integer | n:Integer", "1 | 1", "2 | 2", "9 | 9")
                .rows();
        String operation =
                "<modifier_update_operation>%s</modifier_update_operation><modifier_policy>%s</modifier_policy>";
        output(
                        "<upsert>Y</upsert><modifier_update>Y</modifier_update>",
                        key,
                        mapping("n", "", operation.formatted("$inc", "")),
                        mapping("n", "first", operation.formatted("$set", "Insert")),
                        mapping("n", "later[]", operation.formatted("$push", "Update")))
                .input("_id:Integer | n:Integer", "3 | 5", "3 | 6")
                .rows();
        assertThat(stored())
                .containsExactly(
                        "{'_id': 1, 'n': 1}",
                        "{'_id': 2, 'n': 2}",
                        "{'_id': 3, 'first': {'n': 5}, 'n': 11, 'later': [{'n': 6}]}");
    }

    private List<String> stored() {
        return orders.find()
                .map(document -> document.toJson().replace('"', '\''))
                .into(new ArrayList<>());
    }

    private Trial input(String query, String settings) {
        return new Trial(
                "MongoDbInput",
                "<hostname>127.0.0.1</hostname><port>%s</port><db_name>%s</db_name><collection>orders</collection>"
                                .formatted(PORT, database.getName())
                        + "<json_query>" + query + "</json_query>" + settings);
    }

    private Trial output(String settings, String... mappings) {
        return new Trial(
                "MongoDbOutput",
                "<mongo_host>127.0.0.1:%s</mongo_host><mongo_db>%s</mongo_db><mongo_collection>orders</mongo_collection>"
                                .formatted(PORT, database.getName())
                        + settings + "<mongo_fields>" + String.join("", mappings) + "</mongo_fields>");
    }

    private static String mapping(String field, String path, String settings) {
        return "<mongo_field><incoming_field_name>" + field + "</incoming_field_name><mongo_doc_path>" + path
                + "</mongo_doc_path><use_incoming_field_name_as_mongo_field_name>Y"
                + "</use_incoming_field_name_as_mongo_field_name>" + settings + "</mongo_field>";
    }

    /** Each is a name, a path and a type. */
    private static String fields(String... fields) {
        return Stream.of(fields)
                .map(field ->
                        "<mongo_field><field_name>%s</field_name><field_path>%s</field_path><field_type>%s</field_type></mongo_field>"
                                .formatted((Object[]) field.split(" ", -1)))
                .collect(Collectors.joining("", "<output_json>N</output_json><mongo_fields>", "</mongo_fields>"));
    }
}
