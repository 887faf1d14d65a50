package dev.ladle.engine.variable;

import dev.ladle.engine.Version;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.Origin;
import dev.ladle.engine.document.Parameter;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The variables that a transformation or job starts with: those it inherits, then Kettle's internal ones, then its parameters. */
public final class RunVariables {
    private static final Map<String, String> WITHOUT_A_PARENT = Map.of(
            "Internal.Kettle.Version", Version.NUMBER,
            "Internal.Kettle.Build.Version", Version.NUMBER,
            "Internal.Cluster.Size", "1",
            "Internal.Slave.Transformation.Number", "0",
            "Internal.Job.Filename.Directory", "Parent Job File Directory",
            "Internal.Job.Filename.Name", "Parent Job Filename",
            "Internal.Job.Name", "Parent Job Name",
            "Internal.Job.Repository.Directory", "Parent Job Repository Directory");

    private RunVariables() {}

    /** A parameter that is not given, or given empty, takes its default, and hides an inherited variable of its name. */
    public static Variables of(Document document, Variables inherited, Map<String, String> parameters) {
        Map<String, String> own = new HashMap<>(WITHOUT_A_PARENT);
        own.keySet().removeIf(name -> inherited.get(name).isPresent());
        String prefix = document instanceof Job ? "Internal.Job." : "Internal.Transformation.";
        own.put(prefix + "Name", document.name());
        own.put(prefix + "Repository.Directory", "");
        document.origin()
                .flatMap(Origin::folder)
                .ifPresent(folder -> own.putAll(
                        place(prefix, folder, document.name() + (document instanceof Job ? ".kjb" : ".ktr"))));
        document.file()
                .map(Path::toAbsolutePath)
                .map(Path::normalize)
                .ifPresent(file ->
                        own.putAll(place(prefix, url(file.resolveSibling("")), String.valueOf(file.getFileName()))));
        for (Parameter parameter : document.parameters()) {
            String given = parameters.getOrDefault(parameter.name(), "");
            own.put(parameter.name(), given.isEmpty() ? parameter.defaultValue() : given);
        }
        return inherited.with(own);
    }

    private static Map<String, String> place(String prefix, String folder, String name) {
        return Map.of(
                prefix + "Filename.Name",
                name,
                prefix + "Filename.Directory",
                folder,
                prefix + "Repository.Directory",
                folder,
                "Internal.Entry.Current.Directory",
                folder);
    }

    /** As Kettle spells it: nothing is escaped but the percent sign, and there is no final slash. */
    private static String url(Path folder) {
        if (!folder.getFileSystem().equals(FileSystems.getDefault())) {
            // A zip's file system is named after the archive.
            return "zip:" + url(Path.of(folder.getFileSystem().toString()).toAbsolutePath()) + "!"
                    + folder.toString().replace("%", "%25").replaceFirst("/$", "");
        }
        String path = folder.toString()
                .replace(folder.getFileSystem().getSeparator(), "/")
                .replace("%", "%25");
        return "file://" + (path.startsWith("/") ? "" : "/")
                + (path.endsWith("/") ? path.substring(0, path.length() - 1) : path);
    }
}
