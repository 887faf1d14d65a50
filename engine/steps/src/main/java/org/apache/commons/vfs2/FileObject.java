package org.apache.commons.vfs2;

import dev.ladle.engine.file.Location;
import dev.ladle.steps.files.FileOperations;
import java.io.IOException;

/** A file or folder, as {@code KettleVFS} and result files give it. */
public record FileObject(Location location) {
    public FileName getName() {
        return new FileName(location);
    }

    public FileContent getContent() {
        return new FileContent(location);
    }

    public boolean exists() throws IOException {
        return location.exists();
    }

    public boolean isFolder() throws IOException {
        return location.isFolder();
    }

    public boolean isFile() throws IOException {
        return exists() && !isFolder();
    }

    public FileObject getParent() throws IOException {
        return new FileObject(FileOperations.parent(location));
    }

    public FileObject[] getChildren() throws IOException {
        return location.children().stream().map(FileObject::new).toArray(FileObject[]::new);
    }

    public void createFolder() throws IOException {
        FileOperations.folder(location, true);
    }

    public void moveTo(FileObject target) throws IOException {
        FileOperations.move(location, target.location);
    }

    /** False if there is no such file, or if it is a folder that is not empty. */
    public boolean delete() throws IOException {
        if (!exists() || (isFolder() && getChildren().length > 0)) {
            return false;
        }
        FileOperations.delete(location);
        return true;
    }

    /** It holds nothing open. */
    public void close() throws IOException {}

    @Override
    public String toString() {
        return location.url();
    }
}
