package dev.ladle.server.carte;

/** Small flows for the server to run. */
public final class Samples {
    public static final String WAIT = "<type>DELAY</type><maximumTimeout>600</maximumTimeout><scaletime>0</scaletime>";
    public static final String ABORT = "<type>ABORT</type><message>no way</message>";
    public static final String SLOW = "<type>Delay</type><timeout>5</timeout><scaletime>milliseconds</scaletime>";
    static final String TO_SERVLET = """
            <type>TextFileOutput</type><separator>;</separator><header>N</header><format>UNIX</format><encoding>UTF-8</encoding>
            <file><servlet_output>Y</servlet_output></file>""";
    private static final String PARAMETERS =
            "<parameters><parameter><name>WHO</name><default_value>nobody</default_value></parameter></parameters>";

    private Samples() {}

    public static String say(String message) {
        return "<type>WRITE_TO_LOG</type><logmessage>" + message
                + "</logmessage><loglevel>Basic</loglevel><logsubject>said</logsubject>";
    }

    static String call(String folder, String job) {
        return "<type>JOB</type><specification_method>rep_name</specification_method><directory>" + folder
                + "</directory><jobname>" + job + "</jobname>";
    }

    public static String callFile(String file) {
        return "<type>TRANS</type><specification_method>filename</specification_method><filename>" + file
                + "</filename>";
    }

    public static String generate(long rows) {
        return "<type>RowGenerator</type><limit>" + rows
                + "</limit><fields><field><name>text</name><type>String</type><nullif>some text</nullif></field></fields>";
    }

    public static String variable(String text) {
        return "<type>GetVariable</type><fields><field><name>value</name><variable>" + text
                + "</variable><type>String</type></field></fields>";
    }

    public static String abortAfter(long rows) {
        return "<type>Abort</type><row_threshold>" + rows
                + "</row_threshold><message>too many</message><abort_option>ABORT_WITH_ERROR</abort_option>";
    }

    /** START, then the entries e1, e2 and so on. It declares the parameter WHO. */
    public static String job(String... entries) {
        StringBuilder all = new StringBuilder("<entry><name>e0</name><type>SPECIAL</type><start>Y</start></entry>");
        StringBuilder hops = new StringBuilder();
        for (int i = 1; i <= entries.length; i++) {
            all.append("<entry><name>e%d</name><draw>Y</draw><xloc>%d</xloc>%s</entry>"
                    .formatted(i, 100 * i, entries[i - 1]));
            hops.append("<hop><from>e%d</from><to>e%d</to><enabled>Y</enabled><unconditional>Y</unconditional></hop>"
                    .formatted(i - 1, i));
        }
        return "<job><name>j</name>" + PARAMETERS + "<entries>" + all + "</entries><hops>" + hops + "</hops></job>";
    }

    /** The steps s0, s1 and so on, in a row. It declares the parameter WHO. */
    public static String transformation(String... steps) {
        StringBuilder all = new StringBuilder();
        StringBuilder hops = new StringBuilder();
        for (int i = 0; i < steps.length; i++) {
            all.append("<step><name>s%d</name>%s<GUI><xloc>%d</xloc><yloc>0</yloc><draw>Y</draw></GUI></step>"
                    .formatted(i, steps[i], 100 * i));
            if (i > 0) {
                hops.append("<hop><from>s%d</from><to>s%d</to><enabled>Y</enabled></hop>".formatted(i - 1, i));
            }
        }
        return "<transformation><info><name>t</name><size_rowset>10</size_rowset>" + PARAMETERS + "</info><order>"
                + hops + "</order>" + all + "</transformation>";
    }
}
