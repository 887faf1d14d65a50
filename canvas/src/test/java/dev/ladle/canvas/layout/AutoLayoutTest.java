package dev.ladle.canvas.layout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.canvas.layout.AutoLayout.Box;
import dev.ladle.canvas.layout.AutoLayout.Link;
import dev.ladle.canvas.layout.AutoLayout.Position;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AutoLayoutTest {
    @Test
    void aChainIsAStraightLineFromLeftToRight() {
        Map<String, Position> at = AutoLayout.arrange(
                List.of(Box.labelled("c", "Write"), Box.labelled("a", "Read the orders"), Box.labelled("b", "Sort")),
                List.of(new Link("a", "b"), new Link("b", "c")));

        assertThat(Stream.of("a", "b", "c").map(id -> at.get(id).x()).toList()).isSorted();
        assertThat(at.values().stream().map(Position::y).distinct()).hasSize(1);
    }

    @Test
    void anyGraphGetsDistinctPlacesOnTheGrid() {
        Random random = new Random(7);
        for (int round = 0; round < 200; round++) {
            int size = random.nextInt(20);
            List<Box> boxes = IntStream.range(0, 2 * size)
                    .mapToObj(i -> Box.labelled("n" + i % size, "x".repeat(random.nextInt(30))))
                    .toList();
            List<Link> links = Stream.generate(
                            () -> new Link("n" + random.nextInt(size + 1), "n" + random.nextInt(size + 1)))
                    .limit(size)
                    .toList();

            assertThat(AutoLayout.arrange(boxes, links).values())
                    .hasSize(size)
                    .doesNotHaveDuplicates()
                    .allMatch(at -> at.x() > 0 && at.y() > 0 && at.x() % 16 == 0 && at.y() % 16 == 0);
        }
    }
}
