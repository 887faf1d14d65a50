package dev.ladle.steps.input;

import dev.ladle.engine.step.Proposer;
import dev.ladle.engine.step.StepLibrary;
import dev.ladle.engine.step.StepSettings;
import java.util.List;

public final class InputSteps implements StepLibrary {
    @Override
    public List<Class<? extends StepSettings>> steps() {
        return List.of(
                CsvInput.class,
                CubeInput.class,
                DataGrid.class,
                ExcelInput.class,
                FixedInput.class,
                GenerateRows.class,
                GetFileNames.class,
                GetFilesRowsCount.class,
                GetSubfolders.class,
                GetTableNames.class,
                Injector.class,
                JsonInput.class,
                LoadFileInput.class,
                MongoDbInput.class,
                OldTextFileInput.class,
                ParquetInput.class,
                PropertyInput.class,
                RandomCardNumbers.class,
                RandomValue.class,
                TableInput.class,
                TextFileInput.class,
                XbaseInput.class,
                XmlInput.class,
                XmlInputStream.class,
                YamlInput.class);
    }

    @Override
    public List<Proposer> proposers() {
        return List.of(
                new CsvProposer(), new ExcelProposer(), new JsonProposer(), new ParquetProposer(), new XmlProposer());
    }
}
