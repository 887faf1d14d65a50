package dev.ladle.steps.sheets;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.memory.Memory;
import dev.ladle.engine.memory.SpillBytes;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import org.apache.poi.xssf.streaming.SXSSFWorkbook;
import org.apache.poi.xssf.streaming.SheetDataWriter;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;

/** POI's streaming workbook with its new rows in spill files, since a killed run would leave POI's own behind. */
final class SpillingWorkbook extends SXSSFWorkbook {
    private final Memory memory;

    SpillingWorkbook(XSSFWorkbook whole, Memory memory) {
        this.memory = memory;
        super(whole);
    }

    @Override
    protected SheetDataWriter createSheetDataWriter() throws IOException {
        SpillBytes rows = memory.newSpillBytes();
        return new SheetDataWriter(new BufferedWriter(new OutputStreamWriter(rows.output(), UTF_8))) {
            @Override
            public InputStream getWorksheetXMLInputStream() {
                return rows.input();
            }
        };
    }
}
