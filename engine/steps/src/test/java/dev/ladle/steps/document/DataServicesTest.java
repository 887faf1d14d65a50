package dev.ladle.steps.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ladle.engine.check.Checks;
import dev.ladle.engine.check.Fields;
import dev.ladle.engine.check.Lineage;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.Parameter;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.PutDataService;
import dev.ladle.engine.edit.RemoveDataService;
import dev.ladle.engine.edit.RemoveSteps;
import dev.ladle.engine.edit.RenameStep;
import dev.ladle.engine.service.DataService;
import dev.ladle.engine.service.DataService.Cache;
import dev.ladle.engine.service.DataServices;
import dev.ladle.engine.service.ParameterPushdown;
import dev.ladle.engine.service.QueryPushdown;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.Flow;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DataServicesTest {
    private static final String GROUP =
            "{\"_\":\"Embedded MetaStore Elements\",\"namespace\":\"pentaho\",\"type\":\"Kettle Data Service\"}";
    private static final QueryPushdown PUSHDOWN =
            new QueryPushdown("P", "in", true, List.of(new QueryPushdown.Mapping("country", "cty")));
    private static final DataService STAFF = DataService.of("staff \"<&>\"", "out")
            .withRowLimit(7)
            .withCache(new Cache(true, 600))
            .withQueryPushdowns(List.of(PUSHDOWN))
            .withParameterPushdowns(List.of(new ParameterPushdown("region", "R", "[value]=%s")));

    private static Flow flow() {
        return new Flow().step("in", "TableInput", "").dummies("out").hops("in", "out");
    }

    private static Transformation stored(String group, String... keysAndValues) {
        StringBuilder attributes = new StringBuilder();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            attributes.append("<attribute><key>%s</key><value>%s</value></attribute>"
                    .formatted(keysAndValues[i], keysAndValues[i + 1]));
        }
        return flow().with("<attributes><group><name>" + group + "</name>" + attributes + "</group></attributes>")
                .transformation();
    }

    private static Transformation saved() {
        return PutDataService.adding(STAFF).applyTo(flow().transformation());
    }

    @Test
    void aServiceIsSavedInPentahosFormWithItsParameters() {
        Transformation saved = Transformation.parse(saved().toString());
        assertThat(DataServices.of(saved)).containsExactly(STAFF);
        assertThat(saved.root().all("attributes/group"))
                .extracting(group -> group.text("name"))
                .containsExactly("METASTORE.pentaho", GROUP);
        assertThat(saved.toString()).contains("""
                {"children":[],"id":"time_to_live","value":"600"}],"id":"_POJO_","value":\
                "org.pentaho.di.trans.dataservice.optimization.cache.ServiceCache"}],"id":"type","value":null}""", """
                "owner":null,"ownerPermissionsList":[]}""");
        assertThat(saved.parameters()).extracting(Parameter::defaultValue).containsExactly("1=1", "");
        assertThat(DataServices.of(new RemoveDataService(STAFF.name()).applyTo(saved)))
                .isEmpty();
    }

    @Test
    void oldSpellingsAreReadAndUnknownAttributesKept() {
        Transformation old = stored(GROUP, "s", """
                {"id":"s","extra":{"a":[1]},"children":[{"id":"stepname","value":"out"},{"id":"future","value":"kept"},
                {"id":"push_down_opt_meta","value":"x","children":[
                  {"id":"1","children":[{"id":"type","value":"com.example.Other"}]},
                  {"id":"0","children":[{"id":"stepName","value":"in"},
                    {"id":"type","value":"org.pentaho.di.trans.dataservice.optimization.paramgen.ParameterGeneration","children":[
                      {"id":"parameterName","value":"P"},{"id":"fieldMappings","value":"x","children":[{"id":"0","children":[
                        {"id":"sourceFieldName","value":"country"},{"id":"targetFieldName","value":"cty"}]}]}]}]}]}]}""");
        DataService service = DataService.of("s", "out").withCache(Cache.OFF).withQueryPushdowns(List.of(PUSHDOWN));
        assertThat(DataServices.of(old)).containsExactly(service);
        Transformation renamed = new PutDataService("s", service.named("t")).applyTo(old);
        assertThat(DataServices.of(renamed)).containsExactly(service.named("t"));
        assertThat(renamed.toString()).contains("\"extra\":{\"a\":[1]}", "\"kept\"", "com.example.Other");
    }

    @Test
    void theFormBeforeKettle6IsReadFollowedAndUpgraded() {
        Transformation old =
                new RenameStep("out", "end").applyTo(stored("DataService", "name", "s", "stepname", "out"));
        assertThat(DataServices.of(old))
                .containsExactly(DataService.of("s", "end").withCache(Cache.OFF));
        DataService edited = DataService.of("t", "end");
        assertThat(DataServices.of(new PutDataService("s", edited).applyTo(old)))
                .containsExactly(edited);
    }

    @Test
    void servicesFollowTheirSteps() {
        Transformation renamed = new RenameStep("OUT", "end").applyTo(new RenameStep("in", "start").applyTo(saved()));
        DataService service = DataServices.onStep(renamed, "END").orElseThrow();
        assertThat(service.queryPushdowns()).extracting(QueryPushdown::step).containsExactly("start");
        assertThat(DataServices.of(new RemoveSteps(List.of("start")).applyTo(renamed)))
                .containsExactly(service.withQueryPushdowns(List.of()));
        assertThat(DataServices.of(new RemoveSteps(List.of("end")).applyTo(renamed)))
                .isEmpty();
    }

    @Test
    void savingIsChecked() {
        DataService other = DataService.of("other", "in");
        assertThat(PutDataService.adding(other).objection(saved())).isEmpty();
        assertThat(Stream.of(
                                other.named(" "),
                                other.named(STAFF.name()),
                                DataService.of("other", "OUT"),
                                DataService.of("other", "ins"),
                                other.withCache(new Cache(true, 0)),
                                other.withQueryPushdowns(List.of(new QueryPushdown("P", "out", true, List.of()))),
                                other.withQueryPushdowns(List.of(PUSHDOWN, PUSHDOWN)),
                                other.withParameterPushdowns(List.of(new ParameterPushdown("a", "A", "%d"))))
                        .map(service -> PutDataService.adding(service)
                                .objection(saved())
                                .orElse("")))
                .zipSatisfy(
                        List.of(
                                "needs a name",
                                "already a data service",
                                "already has",
                                "no step 'ins'",
                                "1 second",
                                "cannot take",
                                "Two pushdowns",
                                "Value Format"),
                        (objection, expected) -> assertThat(objection).contains(expected));
    }

    @Test
    void checksNameStreamingAndDamagedServices() {
        Transformation file = stored(
                GROUP, "live", "{\"children\":[{\"id\":\"streaming\",\"value\":\"Y\"}]}", "cut", "{\"children\":[");
        Checks checks = Checks.of(file, Variables.NONE);
        assertThat(checks.unsupported()).containsExactly("Transformation: streaming data service");
        assertThat(checks.problems()).anyMatch(problem -> problem.startsWith("The data service 'cut' cannot be read."));
    }

    @Test
    void lineageFollowsRenamesAndMergesAndTellsChanges() {
        String field = "<limit>1</limit><fields><field><name>%s</name><type>String</type></field></fields>";
        Transformation flow = new Flow()
                .step("one", "RowGenerator", field.formatted("a"))
                .step("two", "RowGenerator", field.formatted("b"))
                .step("set", "SetValueConstant", "<fields><field><name>b</name><value>x</value></field></fields>")
                .step("rename", "SelectValues", "<fields><field><name>a</name><rename>c</rename></field></fields>")
                .hops("one", "rename")
                .hops("two", "set", "rename")
                .transformation();
        Lineage lineage = new Lineage(flow, Fields.of(flow, Variables.NONE));
        assertThat(lineage.origins("rename", "C"))
                .containsExactly(new Lineage.Place("one", "a", true), new Lineage.Place("two", "b", false));
        assertThat(lineage.carried("one", "rename", "c")).contains("a");
        assertThat(lineage.carried("two", "rename", "c")).isEmpty();
    }

    @Test
    void theCorpusListsItsServicesAndKeepsThemThroughEdits() throws IOException {
        Path corpus = Path.of(System.getProperty("ladle.checkout"), "..", "shared", "corpus");
        assumeTrue(Files.isDirectory(corpus), "The corpus is not beside this checkout");
        int services = 0;
        try (Stream<Path> files = Files.walk(corpus)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".ktr")).toList()) {
                if (!Files.readString(file, StandardCharsets.ISO_8859_1).contains("push_down_opt_meta")) {
                    continue;
                }
                Transformation original = KettleFiles.readTransformation(file);
                assertThat(DataServices.of(original)).as("%s", file).isNotEmpty();
                for (DataService service : DataServices.of(original)) {
                    services++;
                    assertThat(new PutDataService(service.name(), service).applyTo(original))
                            .isEqualTo(original);
                    DataService edited = service.withRowLimit(12);
                    assertThat(DataServices.of(new PutDataService(service.name(), edited).applyTo(original)))
                            .contains(edited);
                }
            }
        }
        assertThat(services).isGreaterThan(5);
    }
}
