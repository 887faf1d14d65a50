package dev.ladle.steps.script;

import dev.ladle.engine.database.Drivers;
import dev.ladle.engine.step.Finding;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Which of the classes and packages that code names are there, among Ladle's own and those of the user's jars. */
public final class JavaNames {
    private static final Pattern COMMENT_TEXT_OR_NAME =
            Pattern.compile("(?s:/\\*.*?(?:\\*/|\\z))|//.*|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'\\\\?.'"
                    + "|(?<![\\w.])([a-z]\\w*+(?:\\.[a-z]\\w*+){1,12}\\.[A-Z]\\w*)"
                    + "|(?<=\\bimport )([a-z]\\w*+(?:\\.[a-z]\\w*+){0,12})(?=\\.\\*)");

    private final ClassLoader loader = Drivers.withAddedJars();

    /** The classes that Java source spells out in full, and the packages that it imports, that are not there. */
    public static List<Finding> missingFrom(List<String> sources) {
        return sources.stream()
                .flatMap(source -> COMMENT_TEXT_OR_NAME.matcher(source).results())
                .filter(match -> match.start(1) >= 0 || match.start(2) >= 0)
                .map(MatchResult::group)
                .distinct()
                .filter(name -> !new JavaNames().has(name))
                .map(JavaNames::missing)
                .toList();
    }

    /** About a class or a package. */
    public static Finding missing(String name) {
        return Finding.problem("The code uses " + name
                + (name.startsWith("org.pentaho.")
                        ? ", a part of Kettle that Ladle does not have."
                        : ", which Ladle does not have. Put its jar in the drivers folder."));
    }

    /** Runs none of the class's code. */
    public Optional<Class<?>> find(String name) {
        try {
            return Optional.of(Class.forName(name, false, loader));
        } catch (ClassNotFoundException | LinkageError e) {
            return Optional.empty();
        }
    }

    private boolean has(String name) {
        return find(name).isPresent() || hasPackage(name);
    }

    public boolean hasPackage(String name) {
        return loader.getResource(name.replace('.', '/') + "/") != null
                || ModuleLayer.boot().modules().stream()
                        .anyMatch(module -> module.getPackages().contains(name));
    }
}
