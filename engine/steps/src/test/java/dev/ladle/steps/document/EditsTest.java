package dev.ladle.steps.document;

import static dev.ladle.steps.document.Flows.edited;
import static dev.ladle.steps.document.Flows.tag;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.check.Checks;
import dev.ladle.engine.document.Distribution;
import dev.ladle.engine.document.Hop;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.Parameter;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.AddHop;
import dev.ladle.engine.edit.AddNote;
import dev.ladle.engine.edit.AddStep;
import dev.ladle.engine.edit.ChangeInfo;
import dev.ladle.engine.edit.ChangeNote;
import dev.ladle.engine.edit.DescribeStep;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.EnableHop;
import dev.ladle.engine.edit.HopRole;
import dev.ladle.engine.edit.Move;
import dev.ladle.engine.edit.PutConnection;
import dev.ladle.engine.edit.RemoveConnection;
import dev.ladle.engine.edit.RemoveHop;
import dev.ladle.engine.edit.RemoveNotes;
import dev.ladle.engine.edit.RemoveSteps;
import dev.ladle.engine.edit.RenameStep;
import dev.ladle.engine.edit.SetCopies;
import dev.ladle.engine.edit.SetDistribution;
import dev.ladle.engine.edit.SetInfoTag;
import dev.ladle.engine.edit.SplitHop;
import dev.ladle.engine.settings.StepType;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class EditsTest {
    private final Transformation flow = Flows.of("filter:FilterRows", "a:Dummy", "b:Dummy", "query:TableInput");

    @Test
    void everyTypesNewStepReadsBackAndIsSupported() {
        assertThat(StepTypes.installed().all()).extracting(StepType::id).doesNotHaveDuplicates();
        for (StepType type : StepTypes.installed().all()) {
            Transformation added = edited(flow, AddStep.to(flow, type, 1, 2), AddStep.to(flow, type, 1, 2));
            Transformation saved = Transformation.parse(added.xml().source());
            assertThat(type.read(saved.requireStep(type.title() + " 2"))).isEqualTo(type.initial());
            assertThat(Checks.of(saved, Variables.NONE).unsupported()).isEmpty();
        }
    }

    @Test
    void aHopsRoleIsSetWithItAndClearedWithIt() {
        Transformation linked = edited(flow, hop("filter", "a", 1), hop("a", "query", 0));
        assertThat(tag(linked, "filter", "send_false_to")).isEqualTo("a");
        assertThat(tag(linked, "query", "lookup")).isEqualTo("a");
        assertThat(edited(linked, new RemoveHop("FILTER", "a"), new RemoveHop("a", "query")))
                .isEqualTo(flow);
    }

    @Test
    void whatNamesAStepFollowsItsRename() {
        Transformation renamed = edited(
                flow,
                hop("filter", "a", 0),
                hop("a", "query", 0),
                new AddHop("b", "a", HopRole.ERROR),
                new SetInfoTag("log/trans-log-table/field/subject", "A"),
                new RenameStep("a", " z"));
        assertThat(List.of(
                        tag(renamed, "filter", "send_true_to"),
                        tag(renamed, "query", "lookup"),
                        renamed.errorHandling("b").orElseThrow().target(),
                        renamed.info().text("log/trans-log-table/field/subject"),
                        renamed.hopsTo("query").getFirst().from()))
                .containsOnly(" z");
        assertThatThrownBy(() -> edited(flow, new RenameStep("a", "B"))).hasMessageContaining("already");
    }

    @Test
    void anInfoSettingFollowsAStepPutOnItsHop() {
        Transformation split = edited(flow, hop("a", "query", 0), new SplitHop("a", "query", "b"));
        assertThat(split.hops()).containsExactly(new Hop("a", "b", true), new Hop("b", "query", true));
        assertThat(tag(split, "query", "lookup")).isEqualTo("b");
    }

    @Test
    void aNewErrorHopTellsWhyARowWasRejected() {
        Transformation after = edited(flow, new AddHop("a", "b", HopRole.ERROR));
        assertThat(after.errorHandling("a").orElseThrow().descriptionsField()).isEqualTo("error_description");
    }

    @Test
    void deletingTheErrorTargetSwitchesTheHandlingOff() {
        Transformation after = edited(flow, new AddHop("a", "b", HopRole.ERROR), new RemoveSteps(List.of("b")));
        assertThat(after.errorHandling("a").orElseThrow().enabled()).isFalse();
        assertThat(after.hops()).isEmpty();
    }

    @Test
    void aLoopIsRefusedWhenDrawnAndWhenEnabled() {
        Transformation chain = edited(flow, new AddHop("a", "b"));
        assertThatThrownBy(() -> edited(chain, new AddHop("b", "a"))).hasMessageContaining("loop");
        Transformation reversed = edited(chain, new EnableHop("a", "b", false), new AddHop("b", "a"));
        assertThatThrownBy(() -> edited(reversed, new EnableHop("a", "b", true)))
                .hasMessageContaining("loop");
    }

    @Test
    void layingOutChangesOnlyCoordinatesThatExist() {
        String xml = "<job><entries><entry><xloc>1</xloc><yloc>02</yloc></entry><entry/></entries></job>";
        Move move = Move.layingOut(
                List.of(new Move.Place(Move.Target.ENTRY, 0, 5, 2), new Move.Place(Move.Target.ENTRY, 1, 5, 5)));
        assertThat(move.applyTo(KettleFiles.parse(xml)).xml().source()).isEqualTo(xml.replace(">1<", ">5<"));
    }

    @Test
    void usesOfAConnectionFollowItsRenameAndRemoval() {
        Transformation using = edited(
                Flows.withTag(Flows.of("in:TableInput"), "in", "connection", "DB"),
                new PutConnection("", Element.of("connection").withText("name", "db")),
                new SetInfoTag("maxdate/connection", "db"));
        Transformation renamed = edited(using, PutConnection.renaming(using, "db", "sales"));
        assertThat(List.of(tag(renamed, "in", "connection"), renamed.info().text("maxdate/connection")))
                .containsOnly("sales");
        assertThat(edited(renamed, new RemoveConnection("sales")).xml().source())
                .doesNotContain("sales");
    }

    @Test
    void anySequenceOfEditsLeavesASoundDocumentThatReadsBackTheSame() {
        Random random = new Random(3);
        Transformation current = Transformation.parse(flow.xml().source().replace("\n", "\r\n"));
        for (int round = 0; round < 600; round++) {
            try {
                current = randomEdit(current, random).applyTo(current);
            } catch (LadleException refused) {
                assertThat(refused).hasMessageFindingMatch("loop|already");
            }
            String source = current.xml().source();
            assertThat(Transformation.parse(source)).isEqualTo(current);
            assertThat(source.replace("\r\n", "")).doesNotContain("\n");
            Checks checks = Checks.of(current, Variables.NONE);
            assertThat(checks.general()).isEmpty();
            assertThat(checks.problems()).noneMatch(problem -> problem.matches(".*(loop|There is no step).*"));
        }
    }

    private Edit hop(String from, String to, int role) {
        return new AddHop(from, to, HopRole.offered(flow, from, to).get(role));
    }

    private static Edit randomEdit(Transformation current, Random random) {
        String one = any(current.steps(), random).name();
        String other = any(current.steps(), random).name();
        Hop hop = current.hops().isEmpty() ? new Hop(one, other, true) : any(current.hops(), random);
        return switch (random.nextInt(12)) {
            case 0 -> AddStep.to(current, any(StepTypes.installed().all(), random), 0, 0);
            case 1 -> new RemoveSteps(current.steps().size() > 5 ? List.of(one) : List.of());
            case 2 -> new RenameStep(one, any(List.of("x", "X", " x", "<&>", "é\r"), random));
            case 3 -> new RemoveHop(hop.from(), hop.to());
            case 4 -> new EnableHop(hop.from(), hop.to(), random.nextBoolean());
            case 5 -> new SplitHop(hop.from(), hop.to(), one);
            case 6 -> new SetDistribution(one, any(List.of(Distribution.values()), random));
            case 7 -> Edit.all("", List.of(new SetCopies(one, "${N}"), new DescribeStep(one, "a\nb")));
            case 8 ->
                Edit.all("", List.of(new AddNote("n", 1, 1), new ChangeNote(0, "m\n"), new RemoveNotes(List.of(0))));
            case 9 -> ChangeInfo.parameters(Collections.nCopies(random.nextInt(3), new Parameter("N", "2", "")));
            default -> new AddHop(one, other, any(HopRole.offered(current, one, other), random));
        };
    }

    private static <T> T any(List<T> items, Random random) {
        return items.get(random.nextInt(items.size()));
    }
}
