package dev.ladle.jobs.utility;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;

@Entry(id = "WRITE_TO_LOG", title = "Write to log", folder = EntryFolder.UTILITY, help = "Writes a message to the log.")
public record WriteToLog(
        @Setting(tag = "loglevel", label = "Log level", absent = "Basic")
        LogLevel level,

        @Setting(tag = "logsubject", label = "Subject", kind = Kind.VARIABLE_TEXT)
        String subject,

        @Setting(tag = "logmessage", label = "Message", kind = Kind.LONG_TEXT)
        String message)
        implements EntrySettings {

    @Override
    public Result run(EntryContext context, Result previous) {
        if (!message.isEmpty()) {
            Log log = subject.isEmpty() ? context.log() : context.log().about(context.expand(subject));
            log.write(level, context.expand(message));
        }
        return previous.with(true, previous.errors());
    }

    @Override
    public boolean seesErrors() {
        return true;
    }
}
