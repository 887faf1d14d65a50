package org.pentaho.di.core;

import dev.ladle.engine.step.Environment;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.vfs2.FileObject;

/** A file that is noted for later entries. */
public final class ResultFile {
    public static final int FILE_TYPE_GENERAL = 0;
    public static final int FILE_TYPE_LOG = 1;
    public static final int FILE_TYPE_ERRORLINE = 2;
    public static final int FILE_TYPE_ERROR = 3;
    public static final int FILE_TYPE_WARNING = 4;

    private static final List<String> TYPES = List.of("GENERAL", "LOG", "ERRORLINE", "ERROR", "WARNING");

    private final dev.ladle.engine.call.ResultFile noted;
    private final Supplier<FileObject> file;

    public ResultFile(int type, FileObject file, String flow, String origin) {
        this.noted = new dev.ladle.engine.call.ResultFile(
                file.toString(),
                dev.ladle.engine.call.ResultFile.Type.valueOf(TYPES.get(type)),
                Const.nullToEmpty(flow),
                Const.nullToEmpty(origin),
                Instant.now());
        this.file = () -> file;
    }

    ResultFile(dev.ladle.engine.call.ResultFile noted, Environment environment) {
        this.noted = noted;
        this.file = () -> new FileObject(environment.locate(noted.url()));
    }

    public dev.ladle.engine.call.ResultFile noted() {
        return noted;
    }

    public FileObject getFile() {
        return file.get();
    }

    public int getType() {
        return TYPES.indexOf(noted.type().code());
    }

    public String getTypeCode() {
        return noted.type().code();
    }

    public String getOriginParent() {
        return noted.flow();
    }

    public String getOrigin() {
        return noted.origin();
    }

    @Override
    public String toString() {
        return noted.url();
    }
}
