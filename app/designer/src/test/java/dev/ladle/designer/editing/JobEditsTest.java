package dev.ladle.designer.editing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.document.EntryId;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.document.JobHop;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.AddEntry;
import dev.ladle.engine.edit.AddJobHop;
import dev.ladle.engine.edit.ChangeEntry;
import dev.ladle.engine.edit.Clipping;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.Paste;
import dev.ladle.engine.edit.RemoveEntries;
import dev.ladle.engine.edit.SetHopCondition;
import dev.ladle.engine.edit.SplitJobHop;
import dev.ladle.engine.entry.EntryType;
import dev.ladle.engine.settings.Repairs;
import dev.ladle.engine.xml.Element;
import java.util.List;
import org.junit.jupiter.api.Test;

class JobEditsTest {
    /** With odd line ends and case, tags left out, two copies of an entry and an unknown type. */
    static final String ORIGINAL = """
            <?xml version='1.0' encoding="UTF-8"?>
            <job><name>Caf&#xe9;</name><!-- kept --><entries>
            <entry><name>START</name><type>SPECIAL</type><start>Y</start></entry>
            <entry><name>a</name><type>ABORT</type><nr>0</nr><xloc>200</xloc><yloc> 80</yloc></entry>
            <entry><name>a</name><type>ABORT</type><nr>1</nr><xloc>400</xloc><yloc>80</yloc></entry>
            <entry><name>b</name><type>STRANGE</type><sql><![CDATA[1 < 2]]></sql><yloc>200</yloc></entry></entries>
            <hops><hop><from>start</from><to>B</to><unconditional>Y</unconditional></hop>
            <hop><from>b</from><to>a</to><evaluation>N</evaluation></hop>
            <hop><from>b</from><to>a</to><to_nr>1</to_nr></hop></hops></job>""".replace("\n", "\r\n");

    static final String FROM_SPOON = """
            <?xml version="1.0" encoding="UTF-8"?>
            <job-jobentries>
            <entry><name>a</name><type>SUCCESS</type><nr>0</nr><xloc>100</xloc><yloc>50</yloc></entry>
            <entry><name>a 2</name><type>SUCCESS</type><nr>0</nr><xloc>200</xloc><yloc>60</yloc></entry>
            </job-jobentries>
            """;

    private static final EntryId START = new EntryId("START");
    private static final EntryId FIRST = new EntryId("a");
    private static final EntryId SECOND = new EntryId("a", 1);
    private static final EntryId STRANGE = new EntryId("b");

    private final Job job = (Job) KettleFiles.parse(ORIGINAL);

    @Test
    void newElementsHaveSpoonsTagsInItsOrder() {
        Job after = after(
                new AddEntry(EntryType.find("ABORT").orElseThrow().initial(), "A", 8, 16),
                new AddJobHop(START, new EntryId("A 2")));
        assertThat(after.entries().getLast().element().children())
                .extracting(Element::name)
                .containsExactly(
                        "name",
                        "description",
                        "type",
                        "attributes",
                        "message",
                        "parallel",
                        "draw",
                        "nr",
                        "xloc",
                        "yloc",
                        "attributes_kjc");
        assertThat(after.root().all(JobHop.PATH).getLast().children())
                .extracting(tag -> tag.name() + "=" + tag.text())
                .containsExactly(
                        "from=START", "to=A 2", "from_nr=0", "to_nr=0", "enabled=Y", "evaluation=Y", "unconditional=Y");
    }

    @Test
    void aCopyIsDeletedAloneButRenamedWithTheOthers() {
        assertThat(hops(after(new RemoveEntries(List.of(SECOND))))).containsExactly("START ALWAYS b0", "b FAILURE a0");
        assertThat(hops(after(new ChangeEntry(
                        "a", "z", EntryType.find("ABORT").orElseThrow().initial(), Repairs.NONE))))
                .containsExactly("START ALWAYS b0", "b FAILURE z0", "b SUCCESS z1");
    }

    @Test
    void aSplitHopKeepsItsConditionAndItsTurn() {
        assertThat(hops(after(
                        new Paste(Clipping.parse(FROM_SPOON), 0, 0),
                        new SplitJobHop(STRANGE, FIRST, new EntryId("a 3")))))
                .containsExactly("START ALWAYS b0", "b FAILURE a 30", "b SUCCESS a1", "a 3 SUCCESS a0");
    }

    @Test
    void pastingAWholeJobIntoItselfBringsTheHopsButNoSecondStart() {
        String copied = Clipping.ofEntries(job, List.of(START, FIRST, SECOND, STRANGE), List.of())
                .xml();
        Job after = after(new Paste(Clipping.parse(copied), 0, 400));
        assertThat(after.entries())
                .extracting(JobEntry::name)
                .containsExactly("START", "a", "a", "b", "a 2", "a 2", "b 2");
        assertThat(hops(after)).hasSize(5).endsWith("b 2 FAILURE a 20", "b 2 SUCCESS a 21");
    }

    @Test
    void aLoopIsAllowedAndWhatCannotRunIsRefused() {
        assertThat(hops(after(new AddJobHop(FIRST, STRANGE)))).endsWith("a SUCCESS b0");
        assertThatThrownBy(() -> after(new AddJobHop(FIRST, START))).hasMessage("No hop can lead to the START entry.");
        assertThatThrownBy(() -> after(new SetHopCondition(START, STRANGE, JobHop.Follows.FAILURE)))
                .hasMessageContaining("unconditional");
        assertThatThrownBy(() -> after(
                        new AddEntry(EntryType.find("SPECIAL").orElseThrow().initial(), "Go", 0, 0)))
                .hasMessageContaining("only one START");
        assertThatThrownBy(() -> new Paste(Clipping.parse(FROM_SPOON), 0, 0).applyTo(Transformation.empty("t")))
                .hasMessageContaining("cannot be pasted");
    }

    static List<String> hops(Job job) {
        return job.hops().stream()
                .map(hop -> hop.from().name() + " " + hop.follows() + " "
                        + hop.to().name() + hop.to().number())
                .toList();
    }

    private Job after(Edit... edits) {
        return (Job) Edit.all("Edit", List.of(edits)).applyTo(job);
    }
}
