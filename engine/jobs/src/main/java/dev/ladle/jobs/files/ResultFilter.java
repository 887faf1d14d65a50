package dev.ladle.jobs.files;

import dev.ladle.engine.call.ResultFile;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.steps.files.Wildcards;
import java.util.function.Predicate;

/** Which of a result's files an entry works on. */
public record ResultFilter(
        @Setting(tag = "specify_wildcard", label = "Only some of the files")
        boolean enabled,

        @Setting(
                tag = "wildcard",
                label = "Wildcard",
                help = Wildcards.HELP,
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "enabled")
        String wildcard,

        @Setting(tag = "wildcardexclude", label = "Exclude", kind = Kind.VARIABLE_TEXT, appliesIf = "enabled")
        String exclude) {

    boolean hasEmptiedWildcard(Environment environment) {
        return enabled && !wildcard.isEmpty() && environment.expand(wildcard).isEmpty();
    }

    Predicate<ResultFile> compile(Environment environment) {
        if (!enabled) {
            return _ -> true;
        }
        Predicate<String> names = Wildcards.of(environment.expandPattern(wildcard), environment.expandPattern(exclude));
        return file -> names.test(environment.locate(file.url()).name());
    }
}
