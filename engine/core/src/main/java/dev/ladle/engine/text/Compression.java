package dev.ladle.engine.text;

import dev.ladle.engine.value.Choice;
import java.util.List;

/** How a text file is packed. */
public enum Compression implements Choice {
    NONE("None", "N"),
    ZIP("Zip", "Y"),
    GZIP("GZip"),
    SNAPPY("Snappy"),
    HADOOP_SNAPPY("Hadoop-snappy");

    private final String code;

    @SuppressWarnings("ImmutableEnumChecker") // List.of gives an immutable list.
    private final List<String> aliases;

    /** The aliases are the values of the yes-or-no tag that came before this choice. */
    Compression(String code, String... aliases) {
        this.code = code;
        this.aliases = List.of(aliases);
    }

    public boolean isSupported() {
        return this != SNAPPY && this != HADOOP_SNAPPY;
    }

    @Override
    public String code() {
        return code;
    }

    @Override
    public String label() {
        return code;
    }

    @Override
    public List<String> aliases() {
        return aliases;
    }
}
