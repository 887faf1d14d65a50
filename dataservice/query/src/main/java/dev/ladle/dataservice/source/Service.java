package dev.ladle.dataservice.source;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.check.Discoveries;
import dev.ladle.engine.check.Fields;
import dev.ladle.engine.document.FlowOrder;
import dev.ladle.engine.document.Parameter;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.PutDataService;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.Preview;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.service.DataService;
import dev.ladle.engine.service.QueryPushdown;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.Discovering;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Filterable;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.RunVariables;
import dev.ladle.engine.variable.Variables;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** A data service that can be queried, with what has been found out about its sources. Any thread may use it. */
public final class Service {
    private static final int MOST_SLOTS = 256;

    private final Transformation transformation;
    private final DataService definition;
    private final Variables inherited;
    private final Plan plan;
    private final Map<String, Optional<StepSettings>> settings = new ConcurrentHashMap<>();
    private final Optional<Held> held;
    private volatile @Nullable Schema observed;
    private volatile @Nullable Survey survey;
    private volatile @Nullable String fingerprint;

    record Held(Schema schema, Iterable<Batch> rows) {}

    private record Survey(Schema schema, Fields fields, Map<List<Object>, Filterable.Slot> slots) {}

    /** The definition need not be saved in the transformation, so a dialog can test one that is being edited. */
    public Service(Transformation transformation, DataService definition, Variables inherited) {
        this(transformation, definition, inherited, Optional.empty());
    }

    /** A table of parsed rows that the caller holds. Each query goes through them anew, on a thread of its own. */
    public static Service holding(String name, Schema schema, Iterable<Batch> rows) {
        return new Service(
                Transformation.empty(name),
                DataService.of(name, ""),
                Variables.NONE,
                Optional.of(new Held(schema, rows)));
    }

    private Service(Transformation transformation, DataService definition, Variables inherited, Optional<Held> held) {
        this.held = held;
        this.transformation = PutDataService.adding(definition).withParameters(transformation);
        this.definition = definition;
        this.inherited = inherited;
        this.plan = Plan.of(this.transformation);
    }

    public String name() {
        return definition.name();
    }

    public Transformation transformation() {
        return transformation;
    }

    public DataService definition() {
        return definition;
    }

    /** The columns of the table. The first call may ask a database, and throws if the service cannot be queried. */
    public Schema schema() {
        return held.map(Held::schema).orElseGet(() -> survey().schema());
    }

    Optional<Scan> heldRows() {
        return held.map(
                table -> new Scan.Cached(table.rows(), new Explanation(name(), Explanation.CacheUse.HIT, List.of())));
    }

    /** Makes the next query ask the sources for their fields again. */
    public void forgetFields() {
        observed = null;
        survey = null;
    }

    /** A run gave other fields than were expected, so the next query is planned for those. */
    void correct(Schema actual) {
        observed = actual;
        survey = null;
    }

    /** The fields of all steps that feed the service. */
    Fields fields() {
        return survey().fields();
    }

    /** Remembered, since finding it takes a connection. The pushdown's step has to be {@link Filterable}. */
    Filterable.Slot slot(QueryPushdown pushdown, ParameterValues values) {
        Survey known = survey();
        List<Object> key = List.of(pushdown, values);
        Filterable.Slot slot = known.slots.get(key);
        if (slot == null) {
            Filterable source = (Filterable) settings(pushdown.step()).orElseThrow();
            slot = source.slot(pushdown.parameter(), known.fields.output(pushdown.step()), environment(values));
            if (known.slots.size() >= MOST_SLOTS) {
                known.slots.clear();
            }
            known.slots.put(key, slot);
        }
        return slot;
    }

    Plan plan() {
        return plan;
    }

    String step() {
        return transformation.requireStep(definition.step()).name();
    }

    Variables inherited() {
        return inherited;
    }

    Environment environment(ParameterValues values) {
        return Environment.of(
                transformation,
                RunVariables.of(transformation, inherited, values.templates()).withQueryValues(values.marked()));
    }

    Optional<StepSettings> settings(String step) {
        return settings.computeIfAbsent(step, name -> transformation.step(name).flatMap(StepTypes.installed()::read));
    }

    /** Whether a run changes the outside world. */
    boolean writes() {
        return FlowOrder.upTo(transformation, step()).stream()
                .flatMap(step -> settings(step).stream())
                .anyMatch(settings -> settings.traits().writes());
    }

    /** Stands for all that the rows depend on, but for a query's parameters and the sources' data. */
    String fingerprint() {
        String known = fingerprint;
        if (known == null) {
            known = DigestUtils.sha256Hex(
                    List.of(transformation, transformation.file(), transformation.origin(), definition, inherited.all())
                            .toString());
            fingerprint = known;
        }
        return known;
    }

    private Survey survey() {
        Survey known = survey;
        if (known == null) {
            known = surveyed();
            survey = known;
        }
        return known;
    }

    private Survey surveyed() {
        if (definition.streaming()) {
            throw new LadleException("'" + name() + "' is a streaming data service, which Ladle does not support.");
        }
        try {
            return surveyed(ParameterValues.NONE);
        } catch (LadleException failure) {
            // A query such as "WHERE id = ${ID}" cannot even be described while its parameter is empty.
            Map<String, String> placeholders = placeholders();
            try {
                if (!placeholders.isEmpty()) {
                    return surveyed(new ParameterValues(Map.of(), placeholders));
                }
            } catch (LadleException again) {
                failure.addSuppressed(again);
            }
            throw new LadleException(
                    "Cannot tell the fields of the data service '" + name() + "'. " + failure.getMessage(), failure);
        }
    }

    private Map<String, String> placeholders() {
        Map<String, String> placeholders = new HashMap<>();
        for (Parameter parameter : transformation.parameters()) {
            if (parameter.defaultValue().isEmpty()) {
                placeholders.put(parameter.name(), "0");
            }
        }
        return placeholders;
    }

    private Survey surveyed(ParameterValues values) {
        Environment environment = environment(values);
        Discoveries discoveries = new Discoveries();
        Fields fields = Fields.of(transformation, environment.variables(), discoveries);
        for (String step : FlowOrder.upTo(transformation, step())) {
            StepSettings settings = settings(step).orElse(null);
            if (!fields.isOutputKnown(step) && settings instanceof Discovering source) {
                try {
                    discoveries.put(settings, source.discover(environment));
                } catch (Exception e) {
                    throw new LadleException("Step '" + step + "': " + LadleException.describe(e), e);
                }
                fields = Fields.of(transformation, environment.variables(), discoveries);
            }
        }
        Schema schema = observed;
        if (schema == null) {
            schema = fields.isOutputKnown(step()) ? fields.output(step()) : fieldsOfFirstRow(values);
        }
        return new Survey(schema, fields, new ConcurrentHashMap<>());
    }

    private Schema fieldsOfFirstRow(ParameterValues values) {
        Preview.Result preview = Preview.of(
                        transformation,
                        step(),
                        1,
                        values.in(RunOptions.defaults().variables(inherited)))
                .await();
        if (preview.failure().isPresent()) {
            throw new LadleException(preview.failure().get().describe());
        }
        return preview.rows().schema();
    }
}
