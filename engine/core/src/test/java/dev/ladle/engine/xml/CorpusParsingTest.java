package dev.ladle.engine.xml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Corpus;
import dev.ladle.engine.document.KettleFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class CorpusParsingTest {

    @Test
    void everyWellFormedFileIsCutAtItsTagsAndSavesByteForByte() throws IOException {
        for (Path file : Corpus.wellFormed()) {
            XmlFile xml = KettleFiles.read(file).xml();
            assertThat(Arrays.mismatch(xml.bytes(), Files.readAllBytes(file))).as("%s", file).isEqualTo(-1);
            assertThat(isCutAtItsTags(xml.root())).as("%s", file).isTrue();
        }
    }

    @Test
    void malformedFilesAreRefusedWithFileLineAndColumn() {
        assertThat(Corpus.malformed()).hasSize(3).allSatisfy(file -> assertThatThrownBy(() -> KettleFiles.read(file))
                .isInstanceOf(LadleException.class)
                .hasMessageStartingWith(file.toString())
                .hasMessageMatching(".* at line \\d+, column \\d+: .+"));
    }

    static boolean isCutAtItsTags(Element element) {
        Markup markup = element.markup();
        return markup.startTag().startsWith("<" + element.name())
                && markup.startTag().endsWith(">")
                && (markup.endTag().isEmpty() || markup.endTag().equals("</" + element.name() + ">"))
                && element.children().stream().allMatch(CorpusParsingTest::isCutAtItsTags);
    }
}
