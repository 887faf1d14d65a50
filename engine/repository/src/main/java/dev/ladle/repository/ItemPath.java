package dev.ladle.repository;

import dev.ladle.engine.LadleException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where something is in a repository: the names that lead to it from the root. It never leads outside. */
public record ItemPath(ItemKind kind, List<String> names) {
    private static final int LONGEST_NAME = 255;
    private static final int DEEPEST = 100;
    private static final Pattern NO_NAME = Pattern.compile("\\s*|\\.\\.?|.*[/\\\\\\p{Cntrl}].*", Pattern.DOTALL);

    public static final ItemPath ROOT = new ItemPath(ItemKind.FOLDER, List.of());

    public ItemPath {
        names = List.copyOf(names);
        if (names.size() > DEEPEST) {
            throw new LadleException("Folders can be nested only " + DEEPEST + " deep.");
        }
        if (names.isEmpty() && kind != ItemKind.FOLDER) {
            throw new LadleException("A " + kind.noun() + " needs a name.");
        }
        if (names.size() > 1 && kind == ItemKind.CONNECTION) {
            throw new LadleException("Connections are kept in the root folder.");
        }
        for (String name : names) {
            if (name.length() > LONGEST_NAME || NO_NAME.matcher(name).matches()) {
                throw new LadleException("'" + name + "' cannot be a name in a repository. A name has 1 to "
                        + LONGEST_NAME + " characters, and no slashes.");
            }
        }
    }

    /** From the root, with or without the first slash. It may use {@code .} and {@code ..}, and either slash. */
    public static ItemPath of(ItemKind kind, String path) {
        List<String> names = new ArrayList<>();
        for (String name : path.split("[/\\\\]", -1)) {
            if (name.equals("..") && !names.isEmpty()) {
                names.removeLast();
            } else if (!name.isEmpty() && !name.equals(".")) {
                names.add(name);
            }
        }
        return new ItemPath(kind, names);
    }

    public static ItemPath ofFolder(String path) {
        return of(ItemKind.FOLDER, path);
    }

    /** As {@link #of}, and the path may end in the kind's extension. */
    public static ItemPath ofFile(ItemKind kind, String path) {
        return of(
                kind,
                path.endsWith(kind.extension())
                        ? path.substring(0, path.length() - kind.extension().length())
                        : path);
    }

    public boolean isRoot() {
        return names.isEmpty();
    }

    public boolean isFolder() {
        return kind == ItemKind.FOLDER;
    }

    public String name() {
        return isRoot() ? "/" : names.getLast();
    }

    /** The folder that holds it. The root holds itself. */
    public ItemPath folder() {
        return isRoot() ? this : new ItemPath(ItemKind.FOLDER, names.subList(0, names.size() - 1));
    }

    public ItemPath child(ItemKind childKind, String name) {
        return new ItemPath(
                childKind, Stream.concat(names.stream(), Stream.of(name)).toList());
    }

    /** Where it is once it, or a folder above it, has been moved. */
    public ItemPath afterMove(ItemPath from, ItemPath to) {
        return isWithin(from)
                ? new ItemPath(
                        kind,
                        Stream.concat(to.names.stream(), names.stream().skip(from.names.size()))
                                .toList())
                : this;
    }

    /** Whether it is the other, or somewhere in it. */
    public boolean isWithin(ItemPath other) {
        int depth = other.names.size();
        return equals(other)
                || (other.isFolder()
                        && names.size() > depth
                        && names.subList(0, depth).equals(other.names));
    }

    /** For messages: {@code job /sales/nightly}. */
    public String describe() {
        return kind.noun() + " " + this;
    }

    @Override
    public String toString() {
        return "/" + String.join("/", names);
    }
}
