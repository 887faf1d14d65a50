package dev.ladle.plugins.hadoop;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.step.Setting;
import dev.ladle.jobs.files.CopyFiles;

@Entry(
        id = "HadoopCopyFilesPlugin",
        title = "Hadoop copy files",
        folder = EntryFolder.FILE_MANAGEMENT,
        help = "Copy files under Kettle's name for files in HDFS. The address names the cluster.",
        icon = "M3 4h7v6H3z M14 14h7v6h-7z M13 7h4.5v4 M15.5 9l2 2 2-2",
        inert = {"source_configuration_name", "destination_configuration_name"})
public record HadoopCopyFiles(
        @Setting(tag = "", label = "Copy files") CopyFiles copy) implements EntrySettings {
    @Override
    public Result run(EntryContext context, Result previous) {
        return copy.run(context, previous);
    }
}
