package dev.ladle.steps.script;

import dev.ladle.engine.step.Finding;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the parts of Kettle's own API that code names and Ladle does not provide. */
public final class KettleClasses {
    private static final Pattern COMMENT_OR_CLASS =
            Pattern.compile("(?s:/\\*.*?\\*/)|//.*|\\b(org\\.pentaho(?:\\.[a-z]\\w*+){1,12}\\.[A-Z]\\w*)");

    private KettleClasses() {}

    public static List<Finding> missingFrom(List<String> sources) {
        return sources.stream()
                .flatMap(source -> COMMENT_OR_CLASS.matcher(source).results())
                .filter(match -> match.start(1) >= 0)
                .map(match -> match.group())
                .distinct()
                .filter(name -> KettleClasses.class.getResource("/" + name.replace('.', '/') + ".class") == null)
                .map(name ->
                        Finding.problem("The code uses " + name + ", a class of Kettle's that Ladle does not have."))
                .toList();
    }
}
