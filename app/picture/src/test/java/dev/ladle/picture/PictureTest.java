package dev.ladle.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.canvas.drawing.Colors;
import dev.ladle.canvas.model.Graph;
import dev.ladle.canvas.model.Node;
import dev.ladle.canvas.model.Tone;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.icons.Glyphs;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.NodeList;

/** JavaFX is not on this module's class path, so these tests also show that it is not needed. */
class PictureTest {
    private static final String ODD = "<b>\"é\" & 100%s";

    @TempDir
    Path folder;

    @Test
    void namesNotesAndCaptionsStayText() throws Exception {
        Overlay overlay =
                new Overlay().state(ODD, Tone.SUCCESS, "</text>\0done").hopCaption(ODD, "End", List.of("12 rows"));
        String svg = Picture.of(flow(300), false).with(overlay).svg();

        NodeList texts = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)))
                .getElementsByTagName("text");
        assertThat(IntStream.range(0, texts.getLength())
                        .mapToObj(i -> texts.item(i).getTextContent()))
                .containsExactlyInAnyOrder(ODD, "End", "Mind <this>", "</text>done", "12 rows");
        assertThat(svg).contains(Glyphs.path("Dummy"), "stroke-dasharray", "#1a8546");
    }

    @Test
    void pixelsHaveTheColoursOfTheThemeAndOfTheTiles() throws IOException {
        BufferedImage image = image(Picture.of(flow(300), true));

        assertThat(image.getRGB(1, 1) & 0xFFFFFF)
                .isEqualTo(Colors.BACKGROUND.in(true).rgb());
        assertThat(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .contains(0xFFD97A12);
    }

    @Test
    void farFlungStepsAreScaledDown() throws IOException {
        assertThat(image(Picture.of(flow(2_000_000_000), false)).getWidth()).isLessThanOrEqualTo(16_000);
    }

    @Test
    void everyIconAndAnEmptyGraphCanBeDrawn() throws IOException {
        List<Node> nodes = Glyphs.names().stream()
                .map(name -> new Node(name, "", 0, 0, new Node.Icon(Glyphs.path(name), "#000000"), List.of(), ""))
                .toList();

        assertThat(image(new Picture(new Graph(nodes, List.of(), List.of()), false))
                        .getWidth())
                .isEqualTo(72);
        assertThat(image(new Picture(Graph.EMPTY, false)).getWidth()).isEqualTo(40);
    }

    @Test
    void otherFormatsAreRefused() {
        assertThatThrownBy(() -> new Picture(Graph.EMPTY, false).save(folder.resolve("flow.ktr")))
                .hasMessageContaining(".svg or .png");
        assertThat(folder).isEmptyDirectory();
    }

    private static BufferedImage image(Picture picture) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(picture.png(1)));
    }

    private Document flow(int x) throws IOException {
        return KettleFiles.read(Files.writeString(folder.resolve("flow.ktr"), """
                <transformation><info><name>flow</name></info>
                <notepads><notepad><note>Mind &lt;this></note><xloc>10</xloc><yloc>90</yloc></notepad></notepads>
                <order><hop><from>%1$s</from><to>End</to><enabled>N</enabled></hop></order>
                <step><name>%1$s</name><type>Dummy</type><GUI><xloc>10</xloc><yloc>10</yloc><draw>Y</draw></GUI></step>
                <step><name>End</name><type>Dummy</type><GUI><xloc>%2$d</xloc><yloc>10</yloc><draw>Y</draw></GUI></step>
                </transformation>
                """.formatted(
                        ODD.replace("&", "&amp;").replace("<", "&lt;"), x)));
    }
}
