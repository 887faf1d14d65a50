package dev.ladle.designer.form.model;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.Connections;
import dev.ladle.engine.database.DatabaseConnection;
import dev.ladle.engine.settings.Property;
import dev.ladle.engine.settings.References;
import dev.ladle.engine.step.Discovering;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Offers a step's dialog the fields, steps, connections and tables around that step. */
final class StepOffers implements Offers {
    private static final Set<Kind> FROM_SURROUNDINGS =
            EnumSet.of(Kind.INFO_STEP, Kind.TARGET_STEP, Kind.CONNECTION, Kind.TABLE, Kind.COLUMN);

    private final StepModel step;
    private final Map<Question, List<String>> answers = new HashMap<>();

    /** What was asked of a database or of the shared file. */
    private record Question(Kind kind, String connection, String schema, String table) {}

    StepOffers(StepModel step) {
        this.step = step;
    }

    @Override
    public boolean picks(Property property) {
        return Sheet.namesFields(property.kind())
                || FROM_SURROUNDINGS.contains(property.kind())
                || Offers.GENERAL.picks(property);
    }

    @Override
    public List<String> values(Property property) {
        Kind kind = property.kind();
        return switch (kind) {
            case FIELD, FIRST_INFO_FIELD, SECOND_INFO_FIELD ->
                streams().arriving(kind).names();
            case ANY_FIELD ->
                Stream.concat(
                                streams().arriving(kind).names().stream(),
                                References.named(step.form().value(), Kind.NEW_FIELD).stream())
                        .distinct()
                        .toList();
            case INFO_STEP -> step.draft().previousSteps(step.stepName());
            case TARGET_STEP -> step.draft().nextSteps(step.stepName());
            case CONNECTION -> answers.getOrDefault(question(kind), ownConnections());
            case TABLE, COLUMN -> answers.getOrDefault(question(kind), List.of());
            default -> Offers.GENERAL.values(property);
        };
    }

    @Override
    public void fetch(Property property, Runnable then) {
        Kind kind = property.kind();
        Streams streams = streams();
        if (Sheet.namesFields(kind) && streams.needsDiscovery()) {
            step.activity().start("Finding the fields…", () -> streams.discoverArriving(kind), _ -> then.run());
        } else if (kind == Kind.CONNECTION || kind == Kind.TABLE || kind == Kind.COLUMN) {
            Question question = question(kind);
            step.activity().start("Getting the list…", () -> answer(question, streams.environment()), names -> {
                answers.put(question, names);
                then.run();
            });
        } else {
            then.run();
        }
    }

    @Override
    public Optional<ValueType> typeOf(String field) {
        Schema input = streams().arriving(Kind.FIELD);
        return input.indexOf(field) < 0
                ? Optional.empty()
                : Optional.of(input.field(field).type());
    }

    @Override
    public Optional<Runnable> getFields(Sheet sheet) {
        return FieldFilling.nameColumn(sheet)
                .map(column -> column.property().kind())
                .filter(kind -> kind != Kind.NEW_FIELD || step.form().value() instanceof Discovering)
                .map(kind -> kind == Kind.NEW_FIELD ? () -> discoverFields(sheet) : () -> takeFields(sheet, kind));
    }

    @Override
    public Optional<Path> folder() {
        return step.draft().file().map(file -> file.toAbsolutePath().normalize().getParent());
    }

    void forgetTables() {
        answers.clear();
    }

    private void discoverFields(Sheet sheet) {
        Streams streams = streams();
        step.activity().start("Finding the fields…", streams::discoverOwn, fields -> {
            if (fields.size() == 0) {
                throw new LadleException("No fields were found.");
            }
            FieldFilling.replaceAll(sheet, fields);
            step.activity().report("Found " + count(fields.size()) + ".");
        });
    }

    private void takeFields(Sheet sheet, Kind kind) {
        Streams streams = streams();
        step.activity().start("Finding the fields…", () -> streams.discoverArriving(kind), fields -> {
            if (fields.size() == 0) {
                throw new LadleException(
                        "No fields are known to come in. Draw a hop to this step, or set up the steps before it.");
            }
            int added = FieldFilling.addMissing(sheet, fields);
            step.activity().report(added == 0 ? "All fields are listed already." : "Added " + count(added) + ".");
        });
    }

    private static String count(int fields) {
        return fields == 1 ? "1 field" : fields + " fields";
    }

    private Streams streams() {
        return new Streams(step.draft(), step.variables(), step.discoveries(), step.stepName());
    }

    private List<String> ownConnections() {
        return step.draft().connections().stream()
                .map(connection -> connection.text("name"))
                .toList();
    }

    private Question question(Kind kind) {
        if (kind == Kind.CONNECTION) {
            return new Question(kind, "", "", "");
        }
        return new Question(
                kind,
                firstText(property -> property.kind() == Kind.CONNECTION),
                firstText(property -> property.tag().endsWith("schema")),
                kind == Kind.COLUMN ? firstText(property -> property.kind() == Kind.TABLE) : "");
    }

    private String firstText(Predicate<Property> test) {
        return References.uses(step.form().value()).stream()
                .filter(use -> test.test(use.property()))
                .map(References.Use::text)
                .findFirst()
                .orElse("");
    }

    private static List<String> answer(Question question, Environment environment) {
        Connections connections = Connections.of(environment);
        if (question.kind() == Kind.CONNECTION) {
            return connections.all().stream().map(DatabaseConnection::name).toList();
        }
        DatabaseConnection connection = connections.require(environment.expand(question.connection()));
        return question.kind() == Kind.TABLE
                ? connection.tables(environment.variables(), question.schema())
                : connection.columns(environment.variables(), question.schema(), question.table());
    }
}
