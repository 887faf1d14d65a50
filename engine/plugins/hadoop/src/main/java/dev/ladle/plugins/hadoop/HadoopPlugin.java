package dev.ladle.plugins.hadoop;

import dev.ladle.engine.entry.EntryLibrary;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.file.FileProvider;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.file.StoreAddress;
import dev.ladle.engine.file.StoreVariables;
import dev.ladle.engine.file.StoredFile;
import dev.ladle.engine.step.StepLibrary;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.variable.Variables;
import java.util.List;

/** The addresses of HDFS, and Kettle's types for them, which are the ordinary ones under other ids. */
public final class HadoopPlugin implements FileProvider, StepLibrary, EntryLibrary {
    @Override
    public List<String> schemes() {
        return List.of("hdfs");
    }

    @Override
    public Location locate(String url, Variables variables) {
        StoreAddress address = StoreAddress.parse(url);
        StoreVariables settings = new StoreVariables(variables);
        String user = address.user().isEmpty() ? settings.get("HADOOP_USER_NAME") : address.user();
        return new StoredFile(
                new Hdfs(address.host(), user, settings.orEnvironment("HADOOP_CONF_DIR")), address.path());
    }

    @Override
    public List<Class<? extends StepSettings>> steps() {
        return List.of(HadoopFileInput.class, HadoopFileOutput.class);
    }

    @Override
    public List<Class<? extends EntrySettings>> entries() {
        return List.of(HadoopCopyFiles.class);
    }
}
