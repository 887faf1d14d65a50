package dev.ladle.designer.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.service.ServiceForms.Mapping;
import dev.ladle.designer.workspace.Desk;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.Parameter;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.service.DataService;
import dev.ladle.engine.service.DataServices;
import dev.ladle.engine.settings.Form;
import dev.ladle.engine.settings.Property;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServiceModelTest {
    @TempDir
    Path folder;

    private Desk desk;
    private Activity activity;

    /** The example, with its database in the folder. */
    static Transformation sales(Path folder, UnaryOperator<String> change) throws IOException {
        String example = Files.readString(Path.of(System.getProperty("ladle.checkout"), "examples/sales-service.ktr"));
        String changed = change.apply(
                example.replace("${java.io.tmpdir}", folder.toString()).replace("${user.name}", "ana"));
        return KettleFiles.readTransformation(Files.writeString(folder.resolve("sales.ktr"), changed));
    }

    @BeforeEach
    void sitDown() {
        desk = new Desk(folder, Optional.empty());
        activity = new Activity(desk.workspace.background()::onUi);
    }

    @Test
    void okAloneChangesNothing() throws IOException {
        ServiceModel model = editing(sales(folder, text -> text));
        assertThat(model.accepted().applyTo(model.transformation())).isSameAs(model.transformation());
    }

    @Test
    void getOptimizationsWorksBeforeItsParameterIsDeclared() throws Exception {
        String parameter = "DATA_SERVICE_QUERY_READ_SALES";
        ServiceModel model = editing(sales(folder, text -> text.replace("${SALES_FILTER}", "${" + parameter + "}")));
        model.pushdowns.clear();
        model.getOptimizations();
        awaitAnswer();
        assertThat(model.pushdowns.getFirst().value().mappings()).contains(new Mapping("region", "area"));
        assertThat(model.accepted().applyTo(model.transformation()).parameters())
                .extracting(Parameter::name)
                .contains(parameter);
    }

    @Test
    void eachSideOfAMappingOffersItsOwnFields() throws Exception {
        ServiceOffers offers = new ServiceOffers(editing(sales(folder, text -> text)), activity, () -> "Read sales");
        List<Property> sides = Form.of(Mapping.class).properties();
        for (Property side : sides) {
            offers.fetch(side, () -> {});
            awaitAnswer();
        }
        assertThat(offers.values(sides.getFirst())).contains("region", "amount");
        assertThat(offers.values(sides.getLast())).containsExactly("id", "area", "product", "quantity", "price");
    }

    @Test
    void aRowLimitWarnsOfEachPushdownThatIsNotDisabled() throws IOException {
        ServiceModel model = editing(sales(folder, text -> text));
        model.table.enter(model.table.slot("rowLimit"), "10");
        assertThat(model.warnings()).singleElement().asString().contains("SALES_FILTER", "row limit");
        var pushdown = model.pushdowns.getFirst();
        pushdown.set(pushdown.slot("disabled"), true);
        assertThat(model.warnings()).isEmpty();
        assertThat(model.accepted().service().queryPushdowns().getFirst().enabled())
                .isFalse();
        model.table.enter(model.table.slot("rowLimit"), "ten");
        assertThatThrownBy(model::accepted).hasMessageContaining("'ten' is not a whole number");
    }

    private ServiceModel editing(Transformation flow) {
        DataService service = DataServices.of(flow).getFirst();
        return new ServiceModel(flow, service, new Engines(), activity);
    }

    private void awaitAnswer() throws InterruptedException {
        desk.until(() -> activity.statusProperty().get().state() != Activity.State.BUSY);
    }
}
