package dev.ladle.steps.output;

import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.StepContext;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.SequencedSet;

/** The files that a running {@link TextFileOutput} has begun, of which only the last used hold a handle. */
final class TextFiles {
    private static final int MOST_OPEN = 512;

    private final TextTarget target;
    private final TextFileNames names;
    private final Charset charset;
    private final StepContext context;
    private final Map<Location, TextFile> byLocation = new LinkedHashMap<>();
    private final Map<String, TextFile> byName = new HashMap<>();
    private final SequencedSet<TextFile> open = new LinkedHashSet<>();

    TextFiles(TextTarget target, TextFileNames names, Charset charset, StepContext context) {
        this.target = target;
        this.names = names;
        this.charset = charset;
        this.context = context;
    }

    /** The file with that number of a split, or the only one. */
    TextFile part(int number) throws IOException {
        return file(target.name(), number);
    }

    /** The file for a value of the file name field. */
    TextFile named(String name) throws IOException {
        TextFile file = byName.get(name);
        if (file == null) {
            file = file(name, 0);
            byName.put(name, file);
        }
        open.addLast(file);
        if (open.size() > MOST_OPEN) {
            open.removeFirst().rest();
        }
        return file;
    }

    Collection<TextFile> all() {
        return byLocation.values();
    }

    private TextFile file(String name, int part) throws IOException {
        Location location = names.file(name, part);
        TextFile file = byLocation.get(location);
        if (file == null) {
            file = context.own(new TextFile(location, names.zipEntry(name, part), target, charset, context));
            byLocation.put(location, file);
        }
        return file;
    }
}
