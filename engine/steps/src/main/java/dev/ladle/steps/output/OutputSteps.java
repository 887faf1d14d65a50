package dev.ladle.steps.output;

import dev.ladle.engine.step.StepLibrary;
import dev.ladle.engine.step.StepSettings;
import java.util.List;

public final class OutputSteps implements StepLibrary {
    @Override
    public List<Class<? extends StepSettings>> steps() {
        return List.of(
                CubeOutput.class,
                Delete.class,
                ExcelOutput.class,
                ExcelWriter.class,
                InsertUpdate.class,
                JsonOutput.class,
                MongoDbOutput.class,
                ParquetOutput.class,
                PostgresBulkLoader.class,
                PropertyOutput.class,
                SftpPut.class,
                SqlFileOutput.class,
                SynchronizeAfterMerge.class,
                TableOutput.class,
                TextFileOutput.class,
                Update.class,
                XmlOutput.class);
    }
}
