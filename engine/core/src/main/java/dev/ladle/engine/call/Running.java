package dev.ladle.engine.call;

import dev.ladle.engine.document.Document;

/** A transformation or job that has been started. */
public interface Running {
    Document document();

    void stop();
}
