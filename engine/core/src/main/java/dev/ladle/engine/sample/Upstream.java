package dev.ladle.engine.sample;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.ErrorHandling;
import dev.ladle.engine.document.FlowOrder;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.settings.References;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.variable.Variables;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** A step and all that feed it: which of them reach out, and what the rows of each depend on. It looks at their files. */
final class Upstream {
    private final Transformation transformation;
    private final Environment environment;
    private final Map<String, StepSettings> settings = new HashMap<>();
    private final Map<String, String> fingerprints = new LinkedHashMap<>();

    Upstream(Transformation transformation, String last, Variables variables) {
        this.transformation = transformation;
        this.environment = Environment.of(transformation, variables);
        String common = digest(List.of(
                variables.all().toString(),
                transformation.info().source(),
                transformation.connections().toString(),
                transformation.file().toString()));
        for (String step : FlowOrder.upTo(transformation, last)) {
            StepTypes.installed().read(transformation.requireStep(step)).ifPresent(found -> {
                settings.put(step, found);
                dependencies(step, found)
                        .ifPresent(parts -> fingerprints.put(step, digest(List.of(common, digest(parts)))));
            });
        }
    }

    /** For each step whose rows can be given again in its place, a text that changes with whatever can change them. */
    Map<String, String> replayable() {
        Map<String, String> replayable = new LinkedHashMap<>(fingerprints);
        replayable.keySet().removeIf(step -> {
            StepNode node = transformation.requireStep(step);
            // A recording does not tell which copy gave a row, or to which hop.
            return !node.copies().equals("1")
                    || !node.partitioning().isNone()
                    || transformation
                            .errorHandling(step)
                            .filter(ErrorHandling::enabled)
                            .isPresent()
                    || !References.targetSteps(Objects.requireNonNull(settings.get(step)))
                            .isEmpty();
        });
        return replayable;
    }

    /** The steps that a preview reaches if the replayed ones stand in for all that feeds them. */
    Set<String> needed(String last, Set<String> replayed) {
        Set<String> needed = new LinkedHashSet<>(List.of(last));
        Deque<String> open = new ArrayDeque<>(needed);
        while (!open.isEmpty()) {
            String step = open.remove();
            if (!replayed.contains(step)) {
                transformation.previousSteps(step).stream().filter(needed::add).forEach(open::add);
            }
        }
        return needed;
    }

    Optional<StepSettings> settings(String step) {
        return Optional.ofNullable(settings.get(step));
    }

    /** A step that writes does not, since a preview leaves it shut. */
    boolean reachesOut(String step) {
        return settings(step)
                .filter(found -> switch (found.traits().reach()) {
                    case NONE, WRITES -> false;
                    case READS_FILES -> !inputFiles(found).stream().allMatch(this::isHarmless);
                    case QUERIES, CALLS -> true;
                })
                .isPresent();
    }

    /** Reading a pipe or a device takes from it. A name that means nothing only fails. */
    private boolean isHarmless(String name) {
        return locate(name)
                .map(file -> file.path()
                        .map(path -> Files.isRegularFile(path) || Files.isDirectory(path) || !Files.exists(path))
                        .orElseGet(() -> file.url().matches("(?s)((zip|jar|gz):)+file:.*")))
                .orElse(true);
    }

    /** Empty if some cannot be told, as for files that rows or wildcards name. */
    private Optional<List<String>> dependencies(String step, StepSettings own) {
        List<String> parts = new ArrayList<>(List.of(
                transformation
                        .requireStep(step)
                        .element()
                        .without("GUI", _ -> true)
                        .source(),
                transformation.errorHandling(step).toString()));
        List<String> sources = transformation.previousSteps(step);
        for (String source : sources) {
            String above = fingerprints.get(source);
            if (above == null) {
                return Optional.empty();
            }
            parts.add(above);
            // The other hops of a source take their share of its rows.
            transformation.nextSteps(source).stream()
                    .map(transformation::requireStep)
                    .forEach(target -> parts.add(List.of(target.name(), target.copies(), target.partitioning())
                            .toString()));
        }
        if (own.traits().reach() == Traits.Reach.READS_FILES) {
            List<Optional<String>> stamps =
                    inputFiles(own).stream().map(this::stamp).toList();
            if (!sources.isEmpty() || stamps.isEmpty() || stamps.contains(Optional.empty())) {
                return Optional.empty();
            }
            parts.add(stamps.toString());
        }
        return Optional.of(parts);
    }

    private static List<String> inputFiles(StepSettings own) {
        return References.named(own, Kind.INPUT_FILE);
    }

    private Optional<String> stamp(String name) {
        return locate(name).flatMap(Location::path).filter(Files::isRegularFile).flatMap(path -> {
            try {
                return Optional.of(Files.size(path) + " " + Files.getLastModifiedTime(path));
            } catch (IOException _) {
                return Optional.empty();
            }
        });
    }

    private Optional<Location> locate(String name) {
        try {
            return Optional.of(environment.locate(environment.expand(name)));
        } catch (LadleException _) {
            return Optional.empty();
        }
    }

    private static String digest(List<String> parts) {
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256")
                            .digest(String.join("\0", parts).getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
