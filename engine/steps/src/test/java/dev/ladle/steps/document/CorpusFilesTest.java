package dev.ladle.steps.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.check.Checks;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class CorpusFilesTest {

    @Test
    void everyWellFormedFileSavesByteForByteAndSurvivesRewritingItsSettings() throws IOException {
        for (Path file : Corpus.wellFormed()) {
            Document document = KettleFiles.read(file);
            assertThat(Arrays.mismatch(document.xml().bytes(), Files.readAllBytes(file)))
                    .as("%s", file)
                    .isEqualTo(-1);
            assertThat(isCutAtItsTags(document.root())).as("%s", file).isTrue();
            if (document instanceof Transformation transformation) {
                transformation.steps().forEach(CorpusFilesTest::rewrite);
                // No file may make the checks themselves fail.
                assertThat(Checks.of(transformation, Variables.NONE).problems()).doesNotContain("");
            }
        }
    }

    @Test
    void malformedFilesAreRefusedWithFileLineAndColumn() {
        assertThat(Corpus.malformed())
                .hasSize(3)
                .allSatisfy(file -> assertThatThrownBy(() -> KettleFiles.read(file))
                        .isInstanceOf(LadleException.class)
                        .hasMessageStartingWith(file.toString())
                        .hasMessageMatching(".* at line \\d+, column \\d+: .+"));
    }

    private static void rewrite(StepNode step) {
        StepTypes.installed().find(step.type()).ifPresent(type -> {
            StepSettings settings = type.read(step);
            assertThat(Binding.write(step.element(), settings) == step.element())
                    .as(step.name())
                    .isTrue();
            Element fresh = Binding.fill(Element.of("step"), settings);
            assertThat(type.read(new StepNode(fresh))).isEqualTo(settings);
        });
    }

    private static boolean isCutAtItsTags(Element element) {
        String source = element.source();
        return source.startsWith("<" + element.name())
                && (source.endsWith("/>") || source.endsWith("</" + element.name() + ">"))
                && element.children().stream().allMatch(CorpusFilesTest::isCutAtItsTags);
    }
}
