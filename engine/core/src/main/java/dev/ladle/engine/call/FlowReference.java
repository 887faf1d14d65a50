package dev.ladle.engine.call;

import dev.ladle.engine.value.Choice;
import dev.ladle.engine.variable.Variables;
import java.util.List;

/**
 * How an entry or a step names the transformation or job that it calls: by file, or by name in a repository's folder.
 *
 * @param extension {@code .ktr} or {@code .kjb}
 */
public record FlowReference(boolean byName, String file, String folder, String name, String extension) {

    /** Kettle's {@code specification_method}. A reference by repository id also holds the name. */
    public enum Method implements Choice {
        FILE,
        NAME;

        @Override
        public String code() {
            return this == FILE ? "filename" : "rep_name";
        }

        @Override
        public String label() {
            return this == FILE ? "File" : "Name in a repository";
        }

        @Override
        public List<String> aliases() {
            return this == FILE ? List.of() : List.of("rep_ref");
        }
    }

    /** Older files have no method, and hold only the form that they use. */
    public static FlowReference of(Method method, String file, String folder, String name, String extension) {
        return new FlowReference(
                (method == Method.NAME || file.isEmpty()) && !name.isEmpty(), file, folder, name, extension);
    }

    public FlowReference expanded(Variables variables) {
        return new FlowReference(
                byName, variables.expand(file), variables.expand(folder), variables.expand(name), extension);
    }

    /** Without its folders, and with its extension. */
    public String fileName() {
        String path = toString();
        String last = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
        return last.endsWith(extension) ? last : last + extension;
    }

    @Override
    public String toString() {
        return byName ? folder.replaceFirst("/+$", "") + "/" + name : file;
    }
}
