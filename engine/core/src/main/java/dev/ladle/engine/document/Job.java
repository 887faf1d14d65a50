package dev.ladle.engine.document;

import dev.ladle.engine.xml.Element;
import dev.ladle.engine.xml.XmlFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A {@code .kjb} file. */
public final class Job extends DocumentFile implements Document {
    static final String TAG = "job";

    private final List<JobEntry> entries;

    Job(XmlFile xml, @Nullable Path file) {
        this(xml, file, null);
    }

    private Job(XmlFile xml, @Nullable Path file, @Nullable Origin origin) {
        super(xml, file, origin);
        this.entries = xml.root().all(JobEntry.PATH).stream().map(JobEntry::new).toList();
    }

    /** With no entries, as Spoon 9 saves a new one. */
    public static Job empty(String name) {
        return new Job(Templates.job(name), null);
    }

    @Override
    public Job at(Path path) {
        return new Job(xml(), path);
    }

    @Override
    public Job from(Origin origin) {
        return new Job(xml(), file().orElse(null), origin);
    }

    @Override
    public Job placedLike(Document other) {
        return isPlacedLike(other)
                ? this
                : new Job(xml(), other.file().orElse(null), other.origin().orElse(null));
    }

    @Override
    public Job withRoot(Element root) {
        return root == root() ? this : new Job(xml().withRoot(root), file().orElse(null), origin().orElse(null));
    }

    @Override
    public String infoPath() {
        return "";
    }

    public List<JobEntry> entries() {
        return entries;
    }

    /** Names match ignoring case. */
    public Optional<JobEntry> entry(String name, int number) {
        return entries.stream()
                .filter(entry -> entry.name().equalsIgnoreCase(name) && entry.number() == number)
                .findFirst();
    }

    /** The hops whose two ends exist. */
    public List<JobHop> hops() {
        return root().all("hops/hop").stream()
                .flatMap(hop -> read(hop).stream())
                .toList();
    }

    private Optional<JobHop> read(Element hop) {
        JobHop.Follows follows = hop.flag("unconditional", false)
                ? JobHop.Follows.ALWAYS
                : hop.flag("evaluation", true) ? JobHop.Follows.SUCCESS : JobHop.Follows.FAILURE;
        return entry(hop.text("from"), hop.number("from_nr", 0))
                .flatMap(from -> entry(hop.text("to"), hop.number("to_nr", 0))
                        .map(to -> new JobHop(from, to, hop.flag("enabled", true), follows)));
    }
}
