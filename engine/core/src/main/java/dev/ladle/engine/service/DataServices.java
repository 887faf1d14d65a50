package dev.ladle.engine.service;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.xml.Element;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The data services of a transformation, which Pentaho keeps in attribute groups at the end of the file. */
public final class DataServices {
    private static final String GROUPS = "attributes/group";
    private static final String ATTRIBUTE = "attribute";
    private static final String TYPE = "Kettle Data Service";
    private static final String TYPES_GROUP = "METASTORE.pentaho";
    private static final String TYPE_DESCRIPTION = """
            {"namespace":"pentaho","id":"Kettle Data Service","name":"Kettle Data Service",\
            "description":"The elements describing data services based upon transformation output",\
            "metaStoreName":null}""";
    private static final String SERVICES_GROUP =
            "{\"_\":\"Embedded MetaStore Elements\",\"namespace\":\"pentaho\",\"type\":\"Kettle Data Service\"}";

    /** Before Kettle 6 a file had one service, as a name and a step. */
    private static final String OLD_GROUP = "DataService";

    private static final String OLD_STEP = "stepname";

    private DataServices() {}

    /** In the order of the file. One that cannot be read is left out, and told by {@link #check}. */
    public static List<DataService> of(Transformation transformation) {
        return read(transformation.root(), _ -> {});
    }

    public static Optional<DataService> named(Transformation transformation, String name) {
        return of(transformation).stream()
                .filter(service -> service.name().equals(name))
                .findFirst();
    }

    public static Optional<DataService> onStep(Transformation transformation, String step) {
        return of(transformation).stream()
                .filter(service -> transformation.spelling(service.step()).equals(transformation.spelling(step)))
                .findFirst();
    }

    /** Why services of this file cannot be queried. None of it keeps the transformation from running. */
    public static List<Finding> check(Transformation transformation) {
        List<Finding> findings = new ArrayList<>();
        for (DataService service : read(transformation.root(), problem -> findings.add(Finding.problem(problem)))) {
            if (service.streaming()) {
                findings.add(Finding.unsupported("streaming data service"));
            } else if (transformation.step(service.step()).isEmpty()) {
                findings.add(Finding.problem("The data service '" + service.name() + "' names the step '"
                        + service.step() + "', which is not there."));
            }
        }
        return findings;
    }

    /** Changes every name of a step in the services. What belongs to a step that gets the empty name is removed. */
    public static Element followingSteps(Element root, UnaryOperator<String> change) {
        Element result = root;
        for (Element attribute : attributes(root, SERVICES_GROUP)) {
            String name = attribute.text("key");
            Optional<Node> stored = stored(root, name);
            if (stored.isPresent() && ServiceNodes.losesStep(stored.get(), change)) {
                result = without(result, name);
            } else if (stored.isPresent()) {
                Node followed = ServiceNodes.followingSteps(stored.get(), change);
                result = followed.equals(stored.get())
                        ? result
                        : put(result, SERVICES_GROUP, name, name, followed.json());
            }
        }
        for (DataService old : old(root).stream().toList()) {
            String step = change.apply(old.step());
            result = step.isEmpty() ? without(result, old.name()) : put(result, OLD_GROUP, OLD_STEP, OLD_STEP, step);
        }
        return result;
    }

    /** Stores a service in the place of the one named, if there is one. */
    public static Element with(Element root, String replaced, DataService service) {
        Node node = ServiceNodes.write(service, stored(root, replaced).orElseGet(() -> Node.of("", null)));
        Element typed =
                value(root, TYPES_GROUP, TYPE).isEmpty() ? put(root, TYPES_GROUP, TYPE, TYPE, TYPE_DESCRIPTION) : root;
        return put(withoutOld(typed, replaced), SERVICES_GROUP, replaced, service.name(), node.json());
    }

    public static Element without(Element root, String name) {
        return inGroup(
                withoutOld(root, name), SERVICES_GROUP, group -> group.without(ATTRIBUTE, each -> hasKey(each, name)));
    }

    /** All that is stored of each service, by its name, as tags in place of JSON. */
    public static Map<String, Element> asTags(Element root) {
        Map<String, Element> services = new LinkedHashMap<>();
        for (Element attribute : attributes(root, SERVICES_GROUP)) {
            String name = attribute.text("key");
            services.put(name, stored(root, name).map(Node::asTags).orElse(attribute));
        }
        return services;
    }

    /** Without what {@link #asTags} gives, and without the description of their type. */
    public static Element withoutStored(Element root) {
        return inGroup(root, TYPES_GROUP, group -> group.without(ATTRIBUTE, each -> hasKey(each, TYPE)))
                .without(GROUPS, group -> group.text("name").equals(SERVICES_GROUP));
    }

    private static List<DataService> read(Element root, Consumer<String> problems) {
        List<DataService> services = new ArrayList<>();
        for (Element attribute : attributes(root, SERVICES_GROUP)) {
            String name = attribute.text("key");
            try {
                services.add(ServiceNodes.read(name, Node.parse(attribute.text("value"))));
            } catch (LadleException e) {
                problems.accept("The data service '" + name + "' cannot be read. " + e.getMessage());
            }
        }
        old(root)
                .filter(old -> value(root, SERVICES_GROUP, old.name()).isEmpty())
                .ifPresent(services::add);
        return List.copyOf(services);
    }

    private static Optional<Node> stored(Element root, String name) {
        try {
            return value(root, SERVICES_GROUP, name).map(Node::parse);
        } catch (LadleException _) {
            return Optional.empty();
        }
    }

    private static Optional<DataService> old(Element root) {
        return value(root, OLD_GROUP, "name")
                .flatMap(name -> value(root, OLD_GROUP, OLD_STEP).map(step -> DataService.of(name, step)))
                .map(service -> service.withCache(DataService.Cache.OFF));
    }

    private static Element withoutOld(Element root, String name) {
        return old(root).filter(old -> old.name().equals(name)).isEmpty()
                ? root
                : inGroup(
                        root,
                        OLD_GROUP,
                        group -> group.without(ATTRIBUTE, each -> hasKey(each, "name") || hasKey(each, OLD_STEP)));
    }

    private static Optional<String> value(Element root, String group, String key) {
        return attributes(root, group).stream()
                .filter(attribute -> hasKey(attribute, key))
                .map(attribute -> attribute.text("value"))
                .filter(value -> !value.isEmpty())
                .findFirst();
    }

    private static List<Element> attributes(Element root, String name) {
        return root.all(GROUPS).stream()
                .filter(group -> group.text("name").equals(name))
                .flatMap(group -> group.all(ATTRIBUTE).stream())
                .toList();
    }

    private static Element put(Element root, String name, String oldKey, String key, String value) {
        UnaryOperator<Element> fill =
                attribute -> attribute.withText("key", key).withText("value", value);
        return inGroup(
                havingGroup(root, name),
                name,
                group -> group.all(ATTRIBUTE).stream().anyMatch(each -> hasKey(each, oldKey))
                        ? group.updateAll(ATTRIBUTE, each -> hasKey(each, oldKey) ? fill.apply(each) : each)
                        : group.plus(fill.apply(Element.of(ATTRIBUTE))));
    }

    /** Spoon writes the groups sorted by name. */
    private static Element havingGroup(Element root, String name) {
        List<Element> groups = new ArrayList<>(root.all(GROUPS));
        if (groups.stream().noneMatch(group -> group.text("name").equals(name))) {
            long earlier = groups.stream()
                    .takeWhile(group -> group.text("name").compareTo(name) < 0)
                    .count();
            groups.add((int) earlier, Element.of("group").withText("name", name));
        }
        return root.withAll(GROUPS, groups);
    }

    private static Element inGroup(Element root, String name, UnaryOperator<Element> change) {
        return root.updateAll(GROUPS, group -> group.text("name").equals(name) ? change.apply(group) : group);
    }

    private static boolean hasKey(Element attribute, String key) {
        return attribute.text("key").equals(key);
    }
}
