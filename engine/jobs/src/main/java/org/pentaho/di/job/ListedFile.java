package org.pentaho.di.job;

import dev.ladle.engine.call.ResultFile;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Environment;
import java.io.IOException;

/** One of a result's files, as a script for Kettle asks about it. */
public record ListedFile(ResultFile noted, Environment environment) {
    public FileObject getFile() {
        return new FileObject(environment.locate(noted.url()));
    }

    public String getOrigin() {
        return noted.origin();
    }

    public String getOriginParent() {
        return noted.flow();
    }

    public String getTypeCode() {
        return noted.type().code();
    }

    /** It stands for the file's name and content too, which in Kettle are objects of their own. */
    public record FileObject(Location location) {
        public FileObject getName() {
            return this;
        }

        public FileObject getContent() {
            return this;
        }

        public String getBaseName() {
            return location.name();
        }

        public String getPath() {
            return location.toString();
        }

        public boolean exists() {
            return location.exists();
        }

        public long getSize() throws IOException {
            return location.size();
        }

        @Override
        public String toString() {
            return location.url();
        }
    }
}
