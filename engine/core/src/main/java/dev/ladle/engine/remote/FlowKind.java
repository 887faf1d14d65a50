package dev.ladle.engine.remote;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.value.Choice;

/** What Carte runs, and how it spells each in tags and in the names of endpoints. */
public enum FlowKind implements Choice.Plain {
    TRANSFORMATION,
    JOB;

    public static FlowKind of(Document document) {
        return document instanceof Job ? JOB : TRANSFORMATION;
    }

    /** {@code trans} or {@code job}. */
    public String brief() {
        return this == JOB ? "job" : "trans";
    }

    /** Such as {@code startTrans} for {@code start}. */
    public String endpoint(String verb) {
        return verb + (this == JOB ? "Job" : "Trans");
    }
}
