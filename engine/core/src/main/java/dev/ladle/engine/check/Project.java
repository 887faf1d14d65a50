package dev.ladle.engine.check;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.xml.Element;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What files that are checked together give each other. Calls are matched by the file's name alone, since its folder
 * is mostly a variable that only a run knows.
 */
public final class Project {
    private final Map<String, List<Member>> byName = new HashMap<>();
    private final Map<String, List<Member>> callersByName = new HashMap<>();

    /** What a file may get from those that call it. */
    public record Given(Set<String> variables, Set<String> injectedSteps) {
        public static final Given NOTHING = new Given(Set.of(), Set.of());
    }

    /** One file: the variables that it sets for the whole job, and what it gives to each file that it calls. */
    private record Member(Path file, Set<String> sets, Map<String, Given> calls) {}

    public Project(List<Path> files) {
        for (Member member :
                files.parallelStream().flatMap(file -> read(file).stream()).toList()) {
            byName.computeIfAbsent(nameOf(member.file), _ -> new ArrayList<>()).add(member);
            for (String called : member.calls.keySet()) {
                callersByName.computeIfAbsent(called, _ -> new ArrayList<>()).add(member);
            }
        }
    }

    public Given givenTo(Path file) {
        String name = nameOf(file);
        Set<String> above = reach(List.of(name), called -> callersOf(called).map(caller -> nameOf(caller.file)));
        Set<String> variables = above.stream()
                .flatMap(this::handedTo)
                .flatMap(given -> given.variables.stream())
                .collect(Collectors.toCollection(HashSet::new));
        reach(above, caller -> named(caller).flatMap(member -> member.calls.keySet().stream())).stream()
                .filter(other -> !other.equals(name))
                .flatMap(this::named)
                .forEach(member -> variables.addAll(member.sets));
        return new Given(
                variables,
                handedTo(name).flatMap(given -> given.injectedSteps.stream()).collect(Collectors.toSet()));
    }

    private Stream<Member> named(String name) {
        return byName.getOrDefault(name, List.of()).stream();
    }

    private Stream<Member> callersOf(String name) {
        return callersByName.getOrDefault(name, List.of()).stream();
    }

    private Stream<Given> handedTo(String name) {
        return callersOf(name).map(caller -> caller.calls.getOrDefault(name, Given.NOTHING));
    }

    private static Set<String> reach(Collection<String> first, Function<String, Stream<String>> next) {
        Set<String> reached = new HashSet<>(first);
        List<String> open = new ArrayList<>(first);
        while (!open.isEmpty()) {
            next.apply(open.removeLast()).filter(reached::add).forEach(open::add);
        }
        return reached;
    }

    /** A file that does not open is reported when it is checked itself. */
    private static Optional<Member> read(Path file) {
        try {
            Document document = KettleFiles.read(file);
            return Optional.of(new Member(file, setBy(document), callsOf(document)));
        } catch (LadleException _) {
            return Optional.empty();
        }
    }

    private static Set<String> setBy(Document document) {
        Stream<Element> running = switch (document) {
            case Job job -> new JobChecks(job).reachable().stream().map(JobEntry::element);
            case Transformation flow -> flow.steps().stream().filter(flow::runs).map(StepNode::element);
        };
        return running.flatMap(element -> texts(element, "fields/field", "variable_name").stream())
                .collect(Collectors.toSet());
    }

    private static Map<String, Given> callsOf(Document document) {
        Map<String, Given> calls = new HashMap<>();
        for (CalledFlows.Call call : CalledFlows.callsIn(document)) {
            Given given = calls.computeIfAbsent(
                    call.reference().fileName(), _ -> new Given(new HashSet<>(), new HashSet<>()));
            document.parameters().forEach(parameter -> given.variables.add(parameter.name()));
            given.variables.addAll(texts(call.element(), "parameters/parameter", "name"));
            given.variables.addAll(texts(call.element(), "parameters/variablemapping", "variable"));
            given.variables.addAll(texts(call.element(), "mappings/parameters/variablemapping", "variable"));
            given.injectedSteps.addAll(call.settings().injectedSteps());
        }
        return calls;
    }

    private static List<String> texts(Element element, String rows, String tag) {
        return element.all(rows).stream().map(row -> row.text(tag)).toList();
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }
}
