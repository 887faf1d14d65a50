package dev.ladle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ladle.designer.Arrangement;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.compare.Change;
import dev.ladle.engine.compare.Comparison;
import dev.ladle.engine.compare.Verdict;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.xml.Element;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Compares real files with copies of themselves. Nothing in them is run. */
class CorpusDiffTest {
    private static final Path CORPUS =
            Path.of(System.getProperty("ladle.checkout"), "../shared/corpus").normalize();
    private static final Set<String> NO_SETTINGS = Set.of("name", "nr", "xloc", "yloc");

    private final Random random = new Random(10);
    private final List<String> faults = new ArrayList<>();

    @Test
    void aSampleOfFiles() throws IOException {
        check(40);
    }

    @Test
    @Tag("slow")
    void everyFile() throws IOException {
        check(1);
    }

    private void check(int stride) throws IOException {
        assumeTrue(Files.isDirectory(CORPUS), "the corpus is not beside the checkout");
        List<Path> files = KettleTree.files(List.of(CORPUS));
        int compared = 0;
        for (int i = 0; i < files.size(); i += stride) {
            Document document;
            try {
                document = KettleFiles.read(files.get(i));
            } catch (LadleException _) {
                continue; // Some files of the corpus are broken.
            }
            layOut(document);
            changeOneSetting(document);
            listEverything(document);
            compared++;
        }
        assertThat(faults).isEmpty();
        assertThat(compared).isGreaterThan(files.size() / stride * 9 / 10);
    }

    private void layOut(Document document) {
        Document arranged =
                KettleFiles.parse(Arrangement.of(document).change(document).source());
        new Comparison(document, arranged).changes().forEach(change -> fault(document, "layout changed " + change));
    }

    private void changeOneSetting(Document document) {
        String path = document instanceof Job ? JobEntry.PATH : "step";
        List<Element> nodes = document.root().all(path);
        if (nodes.isEmpty()) {
            return;
        }
        Element node = nodes.get(random.nextInt(nodes.size()));
        List<Element> settings = new ArrayList<>();
        node.children().stream()
                .filter(tag -> !NO_SETTINGS.contains(tag.name()) && !tag.isNamed("GUI"))
                .forEach(tag -> collect(tag, settings));
        Element setting = settings.get(random.nextInt(settings.size()));
        Document changed = KettleFiles.parse(document.root()
                .updateAll(path, each -> each == node ? changing(each, setting) : each)
                .source());
        List<Change> changes = new Comparison(document, changed).changes();
        if (changes.size() != 1
                || changes.getFirst().verdict() != Verdict.CHANGED
                || !changes.getFirst().part().nodes().getFirst().name().equals(node.text("name"))) {
            fault(
                    document,
                    setting + " of " + node.text("name") + " gave "
                            + changes.stream().map(Change::subject).toList());
        }
    }

    private void listEverything(Document document) {
        for (Change change : new Comparison(Comparison.nothingLike(document), document).changes()) {
            change.lines().stream()
                    .filter(line -> line.after().matches("(?s).*Encrypted \\p{XDigit}{6}.*"))
                    .forEach(line -> fault(document, "shows the password in " + line.label()));
        }
    }

    private void fault(Document document, String what) {
        faults.add(document.file().orElseThrow().getFileName() + ": " + what);
    }

    private static void collect(Element tag, List<Element> leaves) {
        if (tag.children().isEmpty()) {
            leaves.add(tag);
        }
        tag.children().forEach(child -> collect(child, leaves));
    }

    private static Element changing(Element element, Element setting) {
        if (element == setting) {
            return element.withText(
                    switch (element.text()) {
                        case "Y" -> "N";
                        case "N" -> "Y";
                        default -> element.text().strip() + "73";
                    });
        }
        Element result = element;
        for (String tag :
                element.children().stream().map(Element::name).distinct().toList()) {
            result = result.updateAll(tag, child -> changing(child, setting));
        }
        return result;
    }
}
