package dev.ladle.designer.form.model;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.Catalog;
import dev.ladle.engine.database.Connections;
import dev.ladle.engine.database.DatabaseConnection;
import dev.ladle.engine.settings.Property;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.variable.Variables;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Offers the dialog of a step or job entry the variables, connections and tables of its document. */
public class DocumentOffers implements Offers {
    private static final Set<Kind> ASKED = Set.of(Kind.CONNECTION, Kind.TABLE, Kind.COLUMN);

    private final Draft draft;
    private final Map<Question, List<String>> answers = new HashMap<>();

    /** What was asked of a database or of the shared file. */
    private record Question(Kind kind, String connection, String schema, String table) {}

    DocumentOffers(Draft draft) {
        this.draft = draft;
    }

    @Override
    public Variables variables() {
        return draft.variables();
    }

    @Override
    public boolean picks(Property property) {
        return ASKED.contains(property.kind()) || Offers.GENERAL.picks(property);
    }

    @Override
    public List<String> values(Property property) {
        return switch (property.kind()) {
            case CONNECTION -> answers.getOrDefault(question(property.kind()), ownConnections());
            case TABLE, COLUMN -> answers.getOrDefault(question(property.kind()), List.of());
            default -> Offers.GENERAL.values(property);
        };
    }

    @Override
    public void fetch(Property property, Runnable then) {
        if (!ASKED.contains(property.kind())) {
            then.run();
            return;
        }
        Question question = question(property.kind());
        Environment environment = Environment.of(draft.draft(), variables());
        draft.activity().start("Getting the list…", () -> answer(question, environment), names -> {
            answers.put(question, names);
            then.run();
        });
    }

    @Override
    public Optional<Path> folder() {
        return draft.draft()
                .file()
                .map(file -> file.toAbsolutePath().normalize().getParent());
    }

    /** The database that the settings name. Throws if they name none. */
    public Link link() {
        String connection = textOf(slotOf(Kind.CONNECTION));
        if (connection.isBlank()) {
            throw new LadleException("Choose a connection first.");
        }
        return new Link(Environment.of(draft.draft(), variables()), variables().expand(connection));
    }

    /** The table that the settings name, with its variables expanded. */
    public Catalog.Table table() {
        return new Catalog.Table(
                variables().expand(textOf(schemaSlot())), variables().expand(textOf(slotOf(Kind.TABLE))));
    }

    /** Puts a table into a setting, and its schema into the setting for that. What a variable gives already stays. */
    public void choose(Slot slot, Catalog.Table table) {
        schemaSlot().ifPresent(schema -> enter(schema, table.schema()));
        boolean qualified = schemaSlot().isEmpty() && !table.schema().isEmpty();
        enter(slot, qualified ? table.schema() + "." + table.name() : table.name());
    }

    /** A step that needs a connection and names none gets the document's, if that has just one. */
    public void chooseOnlyConnection() {
        List<String> connections = ownConnections();
        slotOf(Kind.CONNECTION)
                .filter(slot -> connections.size() == 1
                        && slot.property().setting().required()
                        && draft.form().text(slot).isEmpty())
                .ifPresent(slot -> draft.form().set(slot, connections.getFirst()));
    }

    void forgetTables() {
        answers.clear();
    }

    private void enter(Slot slot, String name) {
        if (!variables().expand(draft.form().text(slot)).equals(name)) {
            draft.form().set(slot, name);
        }
    }

    private List<String> ownConnections() {
        return draft.draft().connections().stream()
                .map(connection -> connection.text("name"))
                .toList();
    }

    private Question question(Kind kind) {
        if (kind == Kind.CONNECTION) {
            return new Question(kind, "", "", "");
        }
        return new Question(
                kind,
                textOf(slotOf(Kind.CONNECTION)),
                textOf(schemaSlot()),
                kind == Kind.COLUMN ? textOf(slotOf(Kind.TABLE)) : "");
    }

    private Optional<Slot> slotOf(Kind kind) {
        return firstSlot(property -> property.kind() == kind);
    }

    private Optional<Slot> schemaSlot() {
        return firstSlot(property -> property.tag().matches(".*schema(name)?"));
    }

    private Optional<Slot> firstSlot(Predicate<Property> test) {
        return draft.form().slots().stream()
                .filter(slot -> slot.property().shape() == Property.Shape.TEXT && test.test(slot.property()))
                .filter(draft.form()::applies)
                .findFirst();
    }

    private String textOf(Optional<Slot> slot) {
        return slot.map(draft.form()::text).orElse("");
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
