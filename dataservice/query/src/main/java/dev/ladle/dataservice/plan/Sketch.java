package dev.ladle.dataservice.plan;

import static java.util.Objects.requireNonNull;

import dev.ladle.dataservice.expression.SqlFunctions;
import dev.ladle.dataservice.expression.TermText;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Hop;
import dev.ladle.engine.document.Templates;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.settings.StepType;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The steps and hops of a generated transformation, laid out from left to right with a line for each source. */
final class Sketch {
    /** Kettle's switches, set so that its steps follow SQL. As parameters they also hold when the file runs by itself. */
    private static final Map<String, String> SWITCHES = new TreeMap<>(Map.of(
            SqlFunctions.EMPTY_DIFFERS_FROM_NULL,
            "Y",
            "KETTLE_AGGREGATION_ALL_NULLS_ARE_ZERO",
            "N",
            "KETTLE_AGGREGATION_MIN_NULL_IS_VALUED",
            "N",
            "KETTLE_COMPATIBILITY_MEMORY_GROUP_BY_SUM_AVERAGE_RETURN_NUMBER_TYPE",
            "N"));

    private static final Transformation BLANK = blank();
    private static final Variables VARIABLES = Variables.NONE.with(SWITCHES);
    private static final int MOST_STEPS = 1000;
    private static final int MARGIN = 64;
    private static final int COLUMN_WIDTH = 160;
    private static final int LINE_HEIGHT = 112;

    private final Map<String, Place> places = new HashMap<>();
    private final Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    private final List<Element> steps = new ArrayList<>();
    private final List<Element> hops = new ArrayList<>();
    private int lines;

    private record Place(int column, int line) {}

    private record Inputs(List<Rows> feeding) implements StepInputs {
        @Override
        public Schema main() {
            return feeding.isEmpty() ? Schema.EMPTY : feeding.getFirst().stream();
        }

        @Override
        public Schema from(String step) {
            return feeding.stream().filter(rows -> rows.step().equals(step)).findFirst().orElseThrow().stream();
        }

        @Override
        public Schema discovered() {
            return Schema.EMPTY;
        }

        @Override
        public Variables variables() {
            return VARIABLES;
        }
    }

    Rows add(String title, StepSettings settings, Rows... sources) {
        if (steps.size() == MOST_STEPS) {
            throw new LadleException("The query needs more than the limit of " + MOST_STEPS + " steps.");
        }
        String name = unique(title, " ", names);
        Place place = place(List.of(sources));
        places.put(name, place);
        Element step = Templates.step(
                name,
                new StepType(settings.getClass()).id(),
                MARGIN + place.column() * COLUMN_WIDTH,
                MARGIN + place.line() * LINE_HEIGHT);
        steps.add(Binding.fill(step.withText("distribute", "N"), settings));
        for (Rows source : sources) {
            hops.add(Templates.hop(source.step(), name));
        }
        return new Rows(name, settings.output(new Inputs(List.of(sources))));
    }

    /** The name, with a number if it is taken. It is then taken too. */
    static String unique(String wanted, String separator, Set<String> taken) {
        String name = wanted;
        for (int number = 2; !taken.add(name); number++) {
            name = wanted + separator + number;
        }
        return name;
    }

    Transformation transformation(String name, String sql) {
        Element root = BLANK.root()
                .withText("info/name", name)
                .withText(
                        "info/extended_description",
                        TermText.UNPRINTABLE.matcher(sql).replaceAll("?"))
                .having("order", Templates.sectionsAfter("order"))
                .withAll(Hop.PATH, hops)
                .plus(steps.getFirst(), Templates.sectionsAfter("step"))
                .withAll("step", steps);
        return BLANK.withRoot(root);
    }

    private Place place(List<Rows> sources) {
        List<Place> before = sources.stream()
                .map(rows -> requireNonNull(places.get(rows.step())))
                .toList();
        int column = 1 + before.stream().mapToInt(Place::column).max().orElse(-1);
        if (!before.isEmpty()) {
            Place inLine = new Place(column, before.getFirst().line());
            if (places.values().stream()
                    .noneMatch(other -> other.line() == inLine.line()
                            && other.column() > before.getFirst().column())) {
                return inLine;
            }
        }
        return new Place(column, lines++);
    }

    private static Transformation blank() {
        Transformation empty = Transformation.empty("");
        List<Element> parameters = SWITCHES.entrySet().stream()
                .map(setting -> Element.of("parameter")
                        .plus(Element.of("name", setting.getKey()))
                        .plus(Element.of("default_value", setting.getValue()))
                        .plus(Element.of("description", "Makes the steps follow SQL's rules.")))
                .toList();
        return empty.withRoot(empty.root().withAll("info/parameters/parameter", parameters));
    }
}
