package org.apache.commons.vfs2;

import dev.ladle.engine.file.Location;
import java.nio.file.Path;
import org.apache.commons.io.FilenameUtils;

public record FileName(Location location) {
    public String getBaseName() {
        return location.name();
    }

    public String getExtension() {
        return FilenameUtils.getExtension(location.name());
    }

    public String getPath() {
        return location.path().map(Path::toString).orElseGet(() -> getURI().replaceFirst("^[^/]*//[^/]*", ""));
    }

    public String getURI() {
        return location.url();
    }

    @Override
    public String toString() {
        return getURI();
    }
}
