package dev.ladle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaMethod;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.check.Checks;
import dev.ladle.engine.check.JobChecks;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.entry.EntryType;
import dev.ladle.engine.settings.Form;
import dev.ladle.engine.settings.Reading;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.xml.Element;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A tag of a supported step or entry is used, is reported as unsupported, or is declared to change nothing. */
class NothingIgnoredTest {
    private static final Set<String> SWITCHED_OFF = Set.of("", "n", "no", "false", "0", "-1", "none");
    private static final List<String> OTHER_VALUES = List.of("", "Y", "N", "7");

    /** Settings that are kept for the file's or the dialog's sake, and that change no result in Kettle either. */
    private static final Set<String> ONLY_KEPT = Set.of(
            "AddSequence.fromCounter",
            "DatabaseJoin$Parameter.type",
            "ExcelOutput$OutputField.type",
            "InjectionMapping.inTable",
            "Special.dummy",
            "SubTransformation$In.main",
            "SubTransformation$Out.main",
            "SubTransformation$Out.renameBack",
            "TextFileOutput$TextField.type",
            "ValidationRule.title");

    /** By type and path, whether a value has been seen to matter. */
    private final Map<String, Boolean> heeded = new TreeMap<>();

    private record Subject(
            String type, Form form, List<String> inert, List<String> common, Function<Element, Object> report) {}

    /** Changes each tag in turn, so it does not rely on the binding's own account of what it has read. */
    @Test
    void everyTagInUseInTheCorpusChangesTheSettingsOrTheReport() throws IOException {
        Path corpus = Path.of(System.getProperty("ladle.checkout"), "../shared/corpus");
        assumeTrue(Files.isDirectory(corpus), "There is no corpus beside the checkout");
        for (Path file : KettleTree.files(List.of(corpus))) {
            switch (opened(file)) {
                case Transformation flow -> flow.steps().forEach(this::examine);
                case Job job -> job.entries().forEach(this::examine);
            }
        }
        assertThat(heeded).hasSizeGreaterThan(1000);
        assertThat(heeded.entrySet().stream().filter(tag -> !tag.getValue()).map(Map.Entry::getKey))
                // Spoon writes it as the opposite of use_database, which decides.
                .isSubsetOf("Sequence use_counter");
    }

    @Test
    void aTagThatIsNeitherReadNorReportedIsNoticed() {
        Element step = Element.parse("<step><name>a</name><colour>red</colour><shiny>N</shiny></step>");
        Form dummy = StepTypes.installed().find("Dummy").orElseThrow().form();
        examine(new Subject("Dummy", dummy, List.of(), List.of("name"), _ -> "nothing"), step, step, "");
        assertThat(heeded).isEqualTo(Map.of("Dummy colour", false));
    }

    /** To read a tag into a record is not yet to use it. */
    @Test
    void everySettingIsLookedAtBySomeCode() {
        List<String> unused = ArchitectureTest.ALL.stream()
                .filter(JavaClass::isRecord)
                .filter(record -> record.getPackageName().matches("dev\\.ladle\\.(steps|jobs)\\..*"))
                .flatMap(record -> Stream.of(record.reflect().getRecordComponents())
                        .filter(component -> component.isAnnotationPresent(Setting.class))
                        .map(component -> record.getField(component.getName())))
                .filter(field -> !field.getName().equals("description") && !isLookedAt(field))
                .map(field -> field.getOwner().getName().replaceFirst(".*\\.", "") + "." + field.getName())
                .sorted()
                .toList();
        assertThat(unused).isSubsetOf(ONLY_KEPT);
    }

    private static boolean isLookedAt(JavaField field) {
        JavaMethod accessor = field.getOwner().getMethod(field.getName());
        boolean implementsAnInterface = field.getOwner().getAllRawInterfaces().stream()
                .anyMatch(contract -> contract.tryGetMethod(field.getName()).isPresent());
        return implementsAnInterface
                || !accessor.getAccessesToSelf().isEmpty()
                || field.getAccessesToSelf().stream()
                        .anyMatch(access -> !access.getOrigin().isConstructor()
                                && !access.getOrigin().equals(accessor));
    }

    private static Document opened(Path file) {
        try {
            return KettleFiles.read(file);
        } catch (LadleException _) {
            // A few of the files are malformed, and so have no steps.
            return Transformation.empty("malformed");
        }
    }

    private void examine(StepNode step) {
        List<String> common = Stream.concat(StepNode.LEADING_TAGS.stream(), StepNode.TRAILING_TAGS.stream())
                .toList();
        StepTypes.installed()
                .find(step.type())
                .map(type -> new Subject(
                        type.id(),
                        type.form(),
                        type.inertTags(),
                        common,
                        changed -> Checks.unsupportedIn(new StepNode(changed))))
                .ifPresent(subject -> examine(subject, step.element(), step.element(), ""));
    }

    private void examine(JobEntry entry) {
        EntryType.find(entry.type())
                .map(type -> new Subject(
                        entry.type(),
                        type.form(),
                        List.of(type.declaration().inert()),
                        JobChecks.COMMON_TAGS,
                        changed -> JobChecks.findings(Job.empty(""), new JobEntry(changed)).stream()
                                .map(Finding::message)
                                .toList()))
                .ifPresent(subject -> examine(subject, entry.element(), entry.element(), ""));
    }

    private void examine(Subject subject, Element whole, Element parent, String parentPath) {
        for (Element child : parent.children()) {
            String path = parentPath + child.name();
            if (isExcused(subject, path)) {
                continue;
            }
            examine(subject, whole, child, path + "/");
            String key = subject.type() + " " + path;
            if (child.children().isEmpty()
                    && !SWITCHED_OFF.contains(child.text().strip().toLowerCase(Locale.ROOT))
                    && !heeded.getOrDefault(key, false)) {
                heeded.put(key, matters(subject, whole, path));
            }
        }
    }

    private static boolean isExcused(Subject subject, String path) {
        String whole = "/" + path.toLowerCase(Locale.ROOT);
        return subject.common().stream().anyMatch(path::equalsIgnoreCase)
                || subject.inert().stream()
                        .map(tag -> tag.toLowerCase(Locale.ROOT))
                        .anyMatch(tag -> tag.startsWith("/") ? whole.equals(tag) : whole.endsWith("/" + tag));
    }

    /** A choice that is given no value of its own keeps its default, and shows only as a misreading. */
    private static Object settingsIn(Subject subject, Element element) {
        Reading reading = new Reading(subject.form(), element);
        return List.of(reading.value(), reading.allMisread());
    }

    private static Element withEvery(Element parent, String path, String value) {
        int slash = path.indexOf('/');
        return slash < 0
                ? parent.updateAll(path, tag -> tag.withText(value))
                : parent.updateAll(path.substring(0, slash), tag -> withEvery(tag, path.substring(slash + 1), value));
    }

    private static boolean matters(Subject subject, Element whole, String path) {
        Function<String, Element> holding = value -> withEvery(whole, path, value);
        Object settings = settingsIn(subject, whole);
        return OTHER_VALUES.stream()
                        .anyMatch(value ->
                                !settingsIn(subject, holding.apply(value)).equals(settings))
                || !subject.report()
                        .apply(holding.apply(""))
                        .equals(subject.report().apply(whole));
    }
}
