package dev.ladle.jobs.utility;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;

@Entry(
        id = "MSGBOX_INFO",
        title = "Display msgbox info",
        folder = EntryFolder.UTILITY,
        help = "Writes a message to the log, and goes on without waiting for anyone.")
public record ShowMessage(
        @Setting(tag = "titremessage", label = "Title", kind = Kind.VARIABLE_TEXT)
        String title,

        @Setting(tag = "bodymessage", label = "Message", kind = Kind.LONG_TEXT)
        String message)
        implements EntrySettings {

    @Override
    public Result run(EntryContext context, Result previous) {
        context.log().minimal(context.expand(title.isEmpty() ? message : title + ": " + message));
        return previous.with(true, previous.errors());
    }

    @Override
    public boolean seesErrors() {
        return true;
    }
}
