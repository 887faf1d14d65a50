package org.pentaho.di.core.vfs;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.text.Encodings;
import dev.ladle.steps.files.FileOperations;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import org.apache.commons.vfs2.FileObject;
import org.pentaho.di.core.exception.KettleFileException;
import org.pentaho.di.core.variables.VariableSpace;

/** Files by the names that steps take. With a step, a transformation or a job, their variables can sign in to a store. */
public final class KettleVFS {
    private KettleVFS() {}

    public static FileObject getFileObject(String name) throws KettleFileException {
        return attempt(name, () -> new FileObject(Location.of(name)));
    }

    public static FileObject getFileObject(String name, VariableSpace space) throws KettleFileException {
        return attempt(
                name, () -> new FileObject(space.scriptVariables().environment().locate(name)));
    }

    public static String getFilename(FileObject file) {
        return file.location().path().map(Path::toString).orElseGet(file::toString);
    }

    public static boolean fileExists(String name) throws KettleFileException {
        return attempt(name, getFileObject(name)::exists);
    }

    public static boolean fileExists(String name, VariableSpace space) throws KettleFileException {
        return attempt(name, getFileObject(name, space)::exists);
    }

    public static InputStream getInputStream(FileObject file) throws IOException {
        return file.getContent().getInputStream();
    }

    public static InputStream getInputStream(String name) throws KettleFileException {
        return attempt(name, () -> getInputStream(getFileObject(name)));
    }

    public static InputStream getInputStream(String name, VariableSpace space) throws KettleFileException {
        return attempt(name, () -> getInputStream(getFileObject(name, space)));
    }

    public static OutputStream getOutputStream(FileObject file, boolean appends) throws IOException {
        return file.getContent().getOutputStream(appends);
    }

    public static OutputStream getOutputStream(String name, boolean appends) throws KettleFileException {
        return attempt(name, () -> getOutputStream(getFileObject(name), appends));
    }

    public static OutputStream getOutputStream(String name, VariableSpace space, boolean appends)
            throws KettleFileException {
        return attempt(name, () -> getOutputStream(getFileObject(name, space), appends));
    }

    public static String getTextFileContent(String name, String encoding) throws KettleFileException {
        return text(getFileObject(name), encoding);
    }

    public static String getTextFileContent(String name, VariableSpace space, String encoding)
            throws KettleFileException {
        return text(getFileObject(name, space), encoding);
    }

    private static String text(FileObject file, String encoding) throws KettleFileException {
        return attempt(
                file.toString(), () -> new String(FileOperations.bytes(file.location()), Encodings.named(encoding)));
    }

    private interface Access<T> {
        T get() throws IOException, KettleFileException;
    }

    private static <T> T attempt(String name, Access<T> access) throws KettleFileException {
        try {
            return access.get();
        } catch (IOException | LadleException e) {
            throw new KettleFileException(
                    "Cannot use the file " + Passwords.masked(name) + ": " + LadleException.describe(e), e);
        }
    }
}
