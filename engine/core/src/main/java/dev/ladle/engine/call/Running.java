package dev.ladle.engine.call;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.log.LogTail;
import java.util.List;

/** A transformation or job that has been started. */
public interface Running {
    Document document();

    /** The end of its log, with the lines of what it calls. */
    List<LogTail.Line> logLines();

    void stop();
}
