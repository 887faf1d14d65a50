package com.example.ladle;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import java.io.IOException;

@Entry(
        id = "EXAMPLE_LARGE_ENOUGH",
        title = "File is large enough",
        folder = EntryFolder.CONDITIONS,
        help = "Succeeds if a file has at least some number of bytes.",
        icon = "M6 6l12 5-12 5 M6 20h12")
public record LargeEnough(
        @Setting(tag = "file", label = "File", kind = Kind.INPUT_FILE, required = true)
        String file,

        @Setting(tag = "bytes", label = "At least, in bytes", kind = Kind.VARIABLE_TEXT, initial = "1")
        String bytes)
        implements EntrySettings {

    @Override
    public Result run(EntryContext context, Result previous) throws IOException {
        Location location = context.locate(context.expand(file));
        long size = location.size();
        context.log().basic(location + " has " + size + " bytes.");
        return previous.decided(size >= context.wholeNumber("least size", bytes, 1));
    }
}
