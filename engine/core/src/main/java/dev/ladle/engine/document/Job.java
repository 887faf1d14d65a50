package dev.ladle.engine.document;

import dev.ladle.engine.LadleException;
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

    public boolean hasStart() {
        return entries.stream().anyMatch(JobEntry::isStart);
    }

    public Optional<JobEntry> entry(EntryId id) {
        return entries.stream().filter(entry -> entry.id().means(id)).findFirst();
    }

    public JobEntry requireEntry(EntryId id) {
        return entry(id).orElseThrow(() -> new LadleException("There is no job entry '" + id.name() + "'."));
    }

    public Optional<JobHop> hop(EntryId from, EntryId to) {
        return hops().stream()
                .filter(hop -> hop.from().id().means(from) && hop.to().id().means(to))
                .findFirst();
    }

    /** The hops whose two ends exist. */
    public List<JobHop> hops() {
        return root().all(JobHop.PATH).stream()
                .flatMap(hop -> read(hop).stream())
                .toList();
    }

    private Optional<JobHop> read(Element hop) {
        JobHop.Follows follows = hop.flag("unconditional", false)
                ? JobHop.Follows.ALWAYS
                : hop.flag("evaluation", true) ? JobHop.Follows.SUCCESS : JobHop.Follows.FAILURE;
        return entry(EntryId.at(hop, "from"))
                .flatMap(from -> entry(EntryId.at(hop, "to"))
                        .map(to -> new JobHop(from, to, hop.flag("enabled", true), follows)));
    }
}
