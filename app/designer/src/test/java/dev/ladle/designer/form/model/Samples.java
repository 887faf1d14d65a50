package dev.ladle.designer.form.model;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.AddHop;
import dev.ladle.engine.edit.AddStep;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.RemoveSteps;
import dev.ladle.engine.entry.EntryType;
import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.xml.Element;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Transformations to open dialogs on. */
public final class Samples {
    private Samples() {}

    /** A Data grid named {@code in}, with the fields id and city, feeding a new step named {@code step}. */
    public static Transformation feeding(String typeId) {
        return Edit.all(
                        "",
                        List.of(
                                new AddStep(StepTypes.installed().find(typeId).orElseThrow(), "step", 0, 0),
                                new AddHop("in", "step")))
                .applyTo(Transformation.parse("""
                        <transformation><step><name>in</name><type>DataGrid</type>
                          <fields>
                            <field><name>id</name><type>Integer</type></field>
                            <field><name>city</name><type>String</type></field>
                          </fields>
                          <data><line><item>1</item><item>Oslo</item></line><line><item>2</item><item>Rome</item></line></data>
                        </step></transformation>"""));
    }

    public static Transformation alone(String typeId) {
        return new RemoveSteps(List.of("in")).applyTo(feeding(typeId));
    }

    /** A job whose only entry is a new one of this type. */
    public static Job jobWith(EntryType type) {
        Element entry = Element.of("entry")
                .withText("name", "entry")
                .withText("type", type.declaration().id());
        return (Job) KettleFiles.parse(
                "<job><entries>" + Binding.fill(entry, type.form().initial()).source() + "</entries></job>");
    }

    public static Element sqlite(String name, Path folder) {
        return Element.of("connection")
                .withText("name", name)
                .withText("type", "SQLITE")
                .withText("database", folder.resolve(name + ".db").toString());
    }

    /** The real files beside the checkout that open. The test is skipped where there are none. */
    public static void forEachInCorpus(Consumer<Transformation> test) throws IOException {
        forEachInCorpus(Transformation.class, ".ktr", test);
    }

    public static <D extends Document> void forEachInCorpus(Class<D> kind, String extension, Consumer<D> test)
            throws IOException {
        assumeTrue(Files.isDirectory(shared("corpus")), "There is no corpus beside the checkout");
        forEachIn(shared("corpus"), kind, extension, test);
    }

    /** A folder of real files beside the checkout, which need not be there. */
    public static Path shared(String name) {
        return Path.of(System.getProperty("ladle.checkout"), "../shared", name);
    }

    public static <D extends Document> void forEachIn(Path folder, Class<D> kind, String extension, Consumer<D> test)
            throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            files.filter(file -> file.toString().endsWith(extension))
                    .sorted()
                    .flatMap(Samples::opened)
                    .filter(kind::isInstance)
                    .map(kind::cast)
                    .forEach(test);
        }
    }

    private static Stream<Document> opened(Path file) {
        try {
            return Stream.of(KettleFiles.read(file));
        } catch (LadleException _) {
            return Stream.empty();
        }
    }
}
