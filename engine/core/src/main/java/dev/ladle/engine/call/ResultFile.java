package dev.ladle.engine.call;

import dev.ladle.engine.value.Choice;
import java.io.Serializable;
import java.time.Instant;

/**
 * A file that a run read or wrote, noted for later entries.
 *
 * @param url as {@link dev.ladle.engine.file.Location#url()} gives it
 * @param flow the transformation or job that noted it
 * @param origin the step or entry
 */
public record ResultFile(String url, Type type, String flow, String origin, Instant time) implements Serializable {

    public enum Type implements Choice {
        GENERAL("General"),
        LOG("Log"),
        ERRORLINE("Error line"),
        ERROR("Error"),
        WARNING("Warning");

        private final String label;

        Type(String label) {
            this.label = label;
        }

        @Override
        public String code() {
            return name();
        }

        @Override
        public String label() {
            return label;
        }
    }
}
