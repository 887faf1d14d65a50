package dev.ladle.engine.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.condition.Check;
import dev.ladle.engine.condition.Condition;
import dev.ladle.engine.condition.Constant;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.Trim;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.xml.Element;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BindingTest {
    record Row(
            @Setting(tag = "name", label = "Name") String name,

            @Setting(tag = "size", label = "Size", absent = "-1")
            int size) {}

    record Sample(
            @Setting(tag = "on", label = "On", spelling = "true/false")
            boolean on,

            @Setting(tag = "trim", formerly = "strip", label = "Trim", appliesIf = "on")
            Trim trim,

            @Setting(tag = "rows/row", label = "Rows") List<Row> rows) {}

    private static final Element ROWS = Element.parse("""
            <s>
              <rows>
                <row><name>a</name><extra>1</extra></row>
                <row><name>b</name><extra>2</extra></row>
                <row><name>c</name><extra>3</extra></row>
              </rows>
            </s>""");

    record Numbered(
            @Setting(tag = "step", countedBy = "count", label = "Steps")
            List<String> steps) {}

    @Test
    void numberedTagsFollowTheirList() {
        Element two = Element.parse("<x><step0>a</step0><step1>b</step1><count>2</count></x>");
        assertThat(Binding.read(Numbered.class, two).steps()).containsExactly("a", "b");
        assertThat(Binding.write(two, new Numbered(List.of("b"))).source().replaceAll("\\s", ""))
                .isEqualTo("<x><step0>b</step0><count>1</count></x>");
        assertThat(Binding.write(two, new Numbered(List.of("a", "b", "c")))
                        .source()
                        .replaceAll("\\s", ""))
                .isEqualTo("<x><step0>a</step0><step1>b</step1><step2>c</step2><count>3</count></x>");
    }

    @Test
    void anUnchangedRecordLeavesTheSameElement() {
        Element element = Element.parse("<s><on>YES</on><strip>3</strip></s>");
        Sample sample = Binding.read(Sample.class, element);
        assertThat(sample).isEqualTo(new Sample(true, Trim.BOTH, List.of()));
        assertThat(Binding.write(element, sample)).isSameAs(element);
    }

    @Test
    void aNewTagGoesWhereItIsDeclared() {
        assertThat(Binding.write(ROWS, new Sample(true, Trim.NONE, rows("a", "b", "c")))
                        .source())
                .isEqualTo(ROWS.source().replace("<s>", "<s>\n  <on>true</on>"));
    }

    @Test
    void unknownTagsStayWithRowsThatAreMovedEditedOrRenamed() {
        assertThat(extrasAfter(rows("c", "a"))).containsExactly("3", "1");
        assertThat(extrasAfter(List.of(new Row("new", 1), new Row("a", 5), new Row("c", 5))))
                .containsExactly("", "1", "3");
        assertThat(extrasAfter(rows("a", "renamed", "c", "new"))).containsExactly("1", "2", "3", "");
    }

    @Test
    void tellsWhatItCouldNotUnderstandWhereThatApplies() {
        String xml = "<s><on>Y</on><trim>odd</trim><rows><row><size>1x</size><x>Y</x><y>N</y><z>Y</z></row></rows></s>";
        Reading reading = new Reading(Form.of(Sample.class), Element.parse(xml));
        assertThat(reading.misread()).extracting(Reading.Misread::text).containsExactly("odd", "1x");
        assertThat(reading.unreadTags(List.of("row/z"))).containsExactly("rows/row/x");
        assertThat(new Reading(Form.of(Sample.class), Element.parse(xml.replace("<on>Y", "<on>N"))).misread())
                .extracting(Reading.Misread::text)
                .containsExactly("1x");
    }

    @Test
    void whateverConditionIsWrittenOverAnotherIsReadBack() {
        Random random = new Random(2);
        Element element = Element.of("condition");
        for (int round = 0; round < 500; round++) {
            Condition condition = condition(random, 3);
            element = Element.parse(Binding.write(element, condition).source());
            assertThat(Binding.read(Condition.class, element)).isEqualTo(condition);
        }
    }

    private static Condition condition(Random random, int depth) {
        if (depth > 0 && random.nextBoolean()) {
            return Condition.group(Stream.generate(() -> condition(random, depth - 1))
                    .limit(random.nextInt(1, 4))
                    .toList());
        }
        Constant constant =
                random.nextBoolean() ? Constant.NONE : Constant.of(ValueType.INTEGER, "" + random.nextInt(3));
        return Condition.of("f" + random.nextInt(2), random.nextBoolean() ? Check.EQUAL : Check.LESS, constant);
    }

    private static List<Row> rows(String... names) {
        return Stream.of(names).map(name -> new Row(name, -1)).toList();
    }

    private static List<String> extrasAfter(List<Row> rows) {
        return Binding.write(ROWS, new Sample(false, Trim.NONE, rows)).all("rows/row").stream()
                .map(row -> row.text("extra"))
                .toList();
    }
}
