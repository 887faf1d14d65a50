package dev.ladle.engine.document;

import dev.ladle.engine.logtable.LogTableKind;
import dev.ladle.engine.xml.Element;
import dev.ladle.engine.xml.XmlFile;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/** New elements, as Spoon 9 writes them. */
public final class Templates {
    /** The order of a transformation's top-level tags. */
    private static final List<String> SECTIONS = List.of(
            "info",
            "notepads",
            "connection",
            "order",
            "step",
            "step_error_handling",
            "slave-step-copy-partition-distribution",
            "slave_transformation",
            "attributes");

    private static final List<String> JOB_SECTIONS = List.of(
            "connection",
            "slaveservers",
            "job-log-table",
            "jobentry-log-table",
            "channel-log-table",
            "pass_batchid",
            "shared_objects_file",
            "entries",
            "hops",
            "notepads",
            "attributes");

    private static final String TRANSFORMATION = """
            <?xml version="1.0" encoding="UTF-8"?>
            <transformation>
              <info>
                <name/>
                <description/>
                <extended_description/>
                <trans_version/>
                <trans_type>Normal</trans_type>
                <directory>/</directory>
                <parameters>
                </parameters>
                <log>
                </log>
                <maxdate>
                  <connection/>
                  <table/>
                  <field/>
                  <offset>0.0</offset>
                  <maxdiff>0.0</maxdiff>
                </maxdate>
                <size_rowset>10000</size_rowset>
                <sleep_time_empty>50</sleep_time_empty>
                <sleep_time_full>50</sleep_time_full>
                <unique_connections>N</unique_connections>
                <feedback_shown>Y</feedback_shown>
                <feedback_size>50000</feedback_size>
                <using_thread_priorities>Y</using_thread_priorities>
                <shared_objects_file/>
                <capture_step_performance>N</capture_step_performance>
                <step_performance_capturing_delay>1000</step_performance_capturing_delay>
                <step_performance_capturing_size_limit>100</step_performance_capturing_size_limit>
                <dependencies>
                </dependencies>
                <partitionschemas>
                </partitionschemas>
                <slaveservers>
                </slaveservers>
                <clusterschemas>
                </clusterschemas>
                <created_user>-</created_user>
                <created_date/>
                <modified_user>-</modified_user>
                <modified_date/>
                <key_for_session_key/>
                <is_key_private>N</is_key_private>
              </info>
              <notepads>
              </notepads>
              <order>
              </order>
              <step_error_handling>
              </step_error_handling>
              <slave-step-copy-partition-distribution>
              </slave-step-copy-partition-distribution>
              <slave_transformation>N</slave_transformation>
              <attributes/>
            </transformation>
            """;

    private static final String STEP = """
            <step>
              <name/>
              <type/>
              <description/>
              <distribute>Y</distribute>
              <custom_distribution/>
              <copies>1</copies>
              <partitioning>
                <method>none</method>
                <schema_name/>
              </partitioning>
              <attributes/>
              <cluster_schema/>
              <remotesteps>
                <input>
                </input>
                <output>
                </output>
              </remotesteps>
              <GUI>
                <xloc/>
                <yloc/>
                <draw>Y</draw>
              </GUI>
            </step>""";

    private static final String ENTRY = """
            <entry>
              <name/>
              <description/>
              <type/>
              <attributes/>
              <parallel>N</parallel>
              <draw>Y</draw>
              <nr>0</nr>
              <xloc/>
              <yloc/>
              <attributes_kjc/>
            </entry>""";

    private static final String NOTE = """
            <notepad>
              <note/>
              <xloc/>
              <yloc/>
              <width>-1</width>
              <heigth>-1</heigth>
              <fontname/>
              <fontsize>-1</fontsize>
              <fontbold>N</fontbold>
              <fontitalic>N</fontitalic>
              <fontcolorred>14</fontcolorred>
              <fontcolorgreen>58</fontcolorgreen>
              <fontcolorblue>90</fontcolorblue>
              <backgroundcolorred>255</backgroundcolorred>
              <backgroundcolorgreen>205</backgroundcolorgreen>
              <backgroundcolorblue>112</backgroundcolorblue>
              <bordercolorred>100</bordercolorred>
              <bordercolorgreen>100</bordercolorgreen>
              <bordercolorblue>100</bordercolorblue>
              <drawshadow>Y</drawshadow>
            </notepad>""";

    private static final String JOB = """
            <?xml version="1.0" encoding="UTF-8"?>
            <job>
              <name/>
              <description/>
              <extended_description/>
              <job_version/>
              <directory>/</directory>
              <created_user>-</created_user>
              <created_date/>
              <modified_user>-</modified_user>
              <modified_date/>
              <parameters>
              </parameters>
              <slaveservers>
              </slaveservers>
              <pass_batchid>N</pass_batchid>
              <shared_objects_file/>
              <entries>
              </entries>
              <hops>
              </hops>
              <notepads>
              </notepads>
              <attributes/>
            </job>
            """;

    private Templates() {}

    /** The top-level tags of a transformation that come after this one. */
    public static List<String> sectionsAfter(String tag) {
        return SECTIONS.subList(SECTIONS.indexOf(tag) + 1, SECTIONS.size());
    }

    /** The top-level tags of this transformation's or job's root that come after one. */
    public static List<String> sectionsAfter(Element root, String tag) {
        return root.isNamed(Job.TAG)
                ? JOB_SECTIONS.subList(JOB_SECTIONS.indexOf(tag) + 1, JOB_SECTIONS.size())
                : sectionsAfter(tag);
    }

    /** A job entry without its type's own settings. */
    public static Element entry(String name, String type, int x, int y) {
        return at(Element.parse(ENTRY).withText("name", name).withText("type", type), x, y);
    }

    /** Followed on success, unless it is unconditional. */
    public static Element jobHop(EntryId from, EntryId to, boolean unconditional) {
        return Element.of("hop")
                .withText("from", from.name())
                .withText("to", to.name())
                .withText("from_nr", Integer.toString(from.number()))
                .withText("to_nr", Integer.toString(to.number()))
                .withText("enabled", "Y")
                .withText("evaluation", "Y")
                .withText("unconditional", unconditional ? "Y" : "N");
    }

    /** A step without its type's own settings. */
    public static Element step(String name, String type, int x, int y) {
        return Element.parse(STEP).withText("name", name).withText("type", type).update("GUI", gui -> at(gui, x, y));
    }

    public static Element hop(String from, String to) {
        return Element.of("hop").withText("from", from).withText("to", to).withText("enabled", "Y");
    }

    public static Element note(String text, int x, int y) {
        return at(Element.parse(NOTE).withText("note", text), x, y);
    }

    static XmlFile transformation(String name) {
        XmlFile xml = created(TRANSFORMATION, "info/", name);
        return xml.withRoot(xml.root().update("info/log", Templates::withLogTables));
    }

    static XmlFile job(String name) {
        XmlFile xml = created(JOB, "", name);
        Element root = xml.root();
        for (LogTableKind kind : LogTableKind.ofJobs()) {
            root = root.plus(kind.blank(), List.of("pass_batchid"));
        }
        return xml.withRoot(root);
    }

    private static XmlFile created(String template, String info, String name) {
        String now = LocalDateTime.now(ZoneId.systemDefault())
                .format(DateTimeFormatter.ofPattern("yyyy/MM/dd HH:mm:ss.SSS", Locale.ROOT));
        XmlFile xml = XmlFile.parse(template);
        return xml.withRoot(xml.root()
                .withText(info + "name", name)
                .withText(info + "created_date", now)
                .withText(info + "modified_date", now));
    }

    private static Element withLogTables(Element log) {
        Element filled = log;
        for (LogTableKind kind : LogTableKind.ofTransformations()) {
            filled = filled.plus(kind.blank());
        }
        return filled;
    }

    private static Element at(Element element, int x, int y) {
        return element.withText("xloc", Integer.toString(x)).withText("yloc", Integer.toString(y));
    }
}
