package dev.ladle.repository.steps;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.function.Regex;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Choice;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import dev.ladle.repository.Item;
import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Missing;
import dev.ladle.repository.Repository;
import dev.ladle.repository.RepositoryOrigin;
import dev.ladle.repository.Session;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@Step(
        id = "GetRepositoryNames",
        title = "Get repository names",
        folder = Folder.INPUT,
        help = "Puts out a row for each transformation and job in folders of the repository.")
public record GetRepositoryNames(
        @Setting(tag = "object_type", label = "List", absent = "All")
        Wanted wanted,

        @Setting(tag = "rownum", label = "Add a row number", initial = "Y")
        boolean numbered,

        @Setting(
                tag = "rownum_field",
                label = "Row number field",
                kind = Kind.NEW_FIELD,
                initial = "rownr",
                appliesIf = "numbered")
        String numberField,

        @Setting(tag = "file", label = "Folders", interleaved = true)
        List<Search> searches)
        implements StepSettings {

    public enum Wanted implements Choice {
        ALL("All"),
        TRANSFORMATIONS("Transformations"),
        JOBS("Jobs");

        private final String code;

        Wanted(String code) {
            this.code = code;
        }

        @Override
        public String code() {
            return code;
        }

        List<ItemKind> kinds() {
            return switch (this) {
                case ALL -> List.of(ItemKind.TRANSFORMATION, ItemKind.JOB);
                case TRANSFORMATIONS -> List.of(ItemKind.TRANSFORMATION);
                case JOBS -> List.of(ItemKind.JOB);
            };
        }
    }

    public record Search(
            @Setting(tag = "directory", label = "Folder", kind = Kind.VARIABLE_TEXT, initial = "/")
            String folder,

            @Setting(tag = "name_mask", label = "Names (regex)", kind = Kind.VARIABLE_TEXT, initial = ".*")
            String included,

            @Setting(tag = "exclude_name_mask", label = "Except (regex)", kind = Kind.VARIABLE_TEXT)
            String excluded,

            @Setting(tag = "include_subfolders", label = "Subfolders", initial = "Y")
            boolean deep) {}

    @Override
    public Schema output(StepInputs inputs) {
        return fields(inputs.variables());
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.READS_FILES);
    }

    @Override
    public Operator open(StepContext context) {
        Session session = RepositoryOrigin.of(context.document())
                .orElseThrow(() -> new LadleException("No repository is connected."))
                .session();
        Schema fields = fields(context.variables());
        return Operator.inOrder((_, out) -> {
            BatchBuilder rows = new BatchBuilder(fields, 0);
            for (Search search : searches) {
                for (Item item : found(
                        session.repository(), search, ItemPath.ofFolder(context.expand(search.folder)), context)) {
                    context.checkpoint();
                    rows.addRow(row(session, item, rows.size() + 1));
                }
            }
            out.emit(rows.build());
        });
    }

    /** In Kettle's order: a folder's transformations, its jobs, then its folders. One that is not there has no rows. */
    private List<Item> found(Repository repository, Search search, ItemPath folder, StepContext context) {
        List<Item> items;
        try {
            items = repository.list(folder);
        } catch (Missing e) {
            context.log().basic(LadleException.describe(e));
            return List.of();
        }
        List<Item> found = new ArrayList<>();
        for (ItemKind kind : wanted.kinds()) {
            items.stream()
                    .filter(item -> item.path().kind() == kind
                            && matches(item, context.expand(search.included), true)
                            && !matches(item, context.expand(search.excluded), false))
                    .forEach(found::add);
        }
        items.stream()
                .map(Item::path)
                .filter(path -> search.deep && path.isFolder())
                .forEach(inner -> found.addAll(found(repository, search, inner, context)));
        return found;
    }

    private static boolean matches(Item item, String mask, boolean ifEmpty) {
        return mask.isEmpty()
                ? ifEmpty
                : Regex.of(mask, 0).pattern().matcher(item.path().name()).matches();
    }

    /** The row number is dropped where there is no field for it. */
    private static List<@Nullable Object> row(Session session, Item item, long number) {
        ItemPath path = item.path();
        String description = session.open(path).description();
        return Arrays.<@Nullable Object>asList(
                path.toString(),
                path.folder().toString(),
                path.name(),
                path.kind().noun(),
                item.id(),
                item.author().isEmpty() ? null : item.author(),
                item.modified(),
                description.isEmpty() ? null : description,
                number);
    }

    private Schema fields(Variables variables) {
        List<Field> fields = new ArrayList<>();
        Stream.of("object", "directory", "name", "object_type").forEach(name -> fields.add(longText(name)));
        fields.add(Field.of("object_id", ValueType.STRING));
        fields.add(Field.of("modified_by", ValueType.STRING));
        fields.add(Field.of("modified_date", ValueType.DATE));
        fields.add(longText("description"));
        if (numbered) {
            fields.add(
                    Field.of(variables.expand(numberField), ValueType.INTEGER).withSize(10, 0));
        }
        return new Schema(fields);
    }

    private static Field longText(String name) {
        return Field.of(name, ValueType.STRING).withSize(500, -1);
    }
}
