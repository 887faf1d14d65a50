package dev.ladle.designer.service;

import dev.ladle.dataservice.source.QueryPushdowns;
import dev.ladle.dataservice.source.Service;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.form.model.FormModel;
import dev.ladle.designer.service.ServiceForms.Caching;
import dev.ladle.designer.service.ServiceForms.Captures;
import dev.ladle.designer.service.ServiceForms.Pushdown;
import dev.ladle.designer.service.ServiceForms.Table;
import dev.ladle.engine.Homes;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.PutDataService;
import dev.ladle.engine.service.DataService;
import dev.ladle.engine.service.DataServices;
import dev.ladle.engine.service.QueryPushdown;
import dev.ladle.engine.variable.Variables;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The data service that a dialog is editing. The transformation changes only by the one edit that OK hands over. */
final class ServiceModel {
    final FormModel<Table> table;
    final FormModel<Caching> caching;
    final FormModel<Captures> captures;
    final ObservableList<FormModel<Pushdown>> pushdowns = FXCollections.observableArrayList();

    private final Transformation transformation;
    private final DataService original;
    private final Engines engines;
    private final Activity activity;

    /** A new service has an empty name. */
    ServiceModel(Transformation transformation, DataService original, Engines engines, Activity activity) {
        this.transformation = transformation;
        this.original = original;
        this.engines = engines;
        this.activity = activity;
        table = new FormModel<>(new Table(original.name(), original.step(), original.rowLimit(), original.streaming()));
        caching = new FormModel<>(
                new Caching(original.cache().enabled(), original.cache().seconds()));
        captures = new FormModel<>(Captures.of(original.parameterPushdowns()));
        captures.valueProperty()
                .subscribe(() -> captures.set(
                        captures.slot("captures"),
                        captures.value().withSuggestedNames().captures()));
        original.queryPushdowns().forEach(this::add);
    }

    Transformation transformation() {
        return transformation;
    }

    /** As it stands, whether or not it could be saved. */
    DataService draft() {
        Table named = table.value();
        return new DataService(
                named.serviceName(),
                named.outputStep(),
                named.rowLimit(),
                named.streaming(),
                new DataService.Cache(caching.value().caching(), caching.value().seconds()),
                pushdowns.stream().map(form -> form.value().stored()).toList(),
                captures.value().stored());
    }

    /** Throws what is wrong with the service, if anything is. */
    PutDataService accepted() {
        List.of(table, caching, captures).forEach(FormModel::accepted);
        PutDataService edit = new PutDataService(original.name(), draft());
        edit.applyTo(transformation);
        return edit;
    }

    /** The steps that feed the service and can take a filter. */
    List<String> inputSteps() {
        return lineage().map(QueryPushdowns::steps).orElse(List.of());
    }

    /** Why pushdowns that are switched on would push nothing. */
    List<String> warnings() {
        return draft().queryPushdowns().stream()
                .filter(QueryPushdown::enabled)
                .flatMap(pushdown -> lineage()
                        .flatMap(lineage -> lineage.objection(pushdown.step()))
                        .map(why -> pushdown.parameter() + " is not pushed. " + why)
                        .stream())
                .toList();
    }

    /** For the first input step that has none. */
    void addParameter(String name) {
        if (name.isBlank()) {
            throw new LadleException("A pushdown needs a parameter name.");
        }
        add(new QueryPushdown(name.strip(), freeSteps().findFirst().orElse(""), true, List.of()));
    }

    void getOptimizations() {
        ask("Following the fields…", service -> new QueryPushdowns(service).suggestions(), found -> {
            found.forEach(this::adopt);
            activity.report(
                    found.isEmpty()
                            ? "No further input step has fields that reach the service unchanged."
                            : "Put the parameter where the step's query has its condition, as in WHERE ${"
                                    + formOf(found.getFirst().step())
                                            .orElseThrow()
                                            .value()
                                            .parameter() + "}.");
        });
    }

    void clearCache() {
        List<DataService> spellings = List.of(original, draft());
        activity.start(
                "Clearing…",
                () -> spellings.stream()
                        .map(service -> engines.clear(transformation, service))
                        .toList()
                        .contains(true),
                held -> activity.report(held ? "The cache was cleared." : "The cache was empty."));
    }

    /** In the background, since it may take a database. The service has only the pushdowns that map a field. */
    <T> void ask(String doing, Function<Service, T> question, Consumer<T> then) {
        DataService draft = draft();
        List<QueryPushdown> mapped = draft.queryPushdowns().stream()
                .filter(pushdown -> !pushdown.mappings().isEmpty())
                .toList();
        Transformation declaring = declaringParameters(draft);
        activity.start(
                doing,
                () -> question.apply(new Service(declaring, draft.withQueryPushdowns(mapped), Homes.variables())),
                then);
    }

    /** A step's query may name a parameter that only saving will declare, and cannot be described without it. */
    private Transformation declaringParameters(DataService draft) {
        List<QueryPushdown> all = Stream.concat(
                        draft.queryPushdowns().stream()
                                .filter(pushdown -> !pushdown.step().isEmpty()),
                        freeSteps()
                                .map(step -> new QueryPushdown(
                                        QueryPushdown.suggestedParameter(step), step, true, List.of())))
                .toList();
        DataService probe = DataService.of("probe", draft.step())
                .withQueryPushdowns(all)
                .withParameterPushdowns(draft.parameterPushdowns());
        Transformation bare = transformation;
        for (DataService other : DataServices.of(transformation)) {
            bare = bare.withRoot(DataServices.without(bare.root(), other.name()));
        }
        return PutDataService.adding(probe).applyTo(bare);
    }

    /** A parameter that the user has named already keeps its name, and gets the fields. */
    private void adopt(QueryPushdown suggestion) {
        formOf(suggestion.step())
                .ifPresentOrElse(
                        form -> form.set(
                                form.slot("mappings"), Pushdown.of(suggestion).mappings()),
                        () -> add(suggestion));
    }

    private void add(QueryPushdown pushdown) {
        pushdowns.add(new FormModel<>(Pushdown.of(pushdown)));
    }

    private Stream<String> freeSteps() {
        return inputSteps().stream().filter(step -> formOf(step).isEmpty());
    }

    private Optional<FormModel<Pushdown>> formOf(String step) {
        return pushdowns.stream()
                .filter(form ->
                        transformation.spelling(form.value().inputStep()).equals(step))
                .findFirst();
    }

    private Optional<QueryPushdowns> lineage() {
        DataService draft = draft();
        return transformation
                .step(draft.step())
                .map(_ -> new QueryPushdowns(new Service(transformation, draft, Variables.NONE)));
    }
}
