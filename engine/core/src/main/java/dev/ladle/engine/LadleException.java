package dev.ladle.engine;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** A failure whose message is written for the user: it names the place and the cause, and needs no stack trace. */
public class LadleException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public LadleException(String message) {
        super(message);
    }

    public LadleException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    /** What to tell the user about any failure. */
    public static String describe(Throwable failure) {
        return switch (failure) {
            case LadleException e -> String.valueOf(e.getMessage());
            case UncheckedIOException e when e.getCause() != null -> describe(e.getCause());
            case NoSuchFileException e -> "There is no file or folder " + e.getFile();
            case AccessDeniedException e -> "Permission denied for " + e.getFile();
            case IOException e when e.getMessage() != null -> e.getMessage();
            case SQLException e when e.getMessage() != null -> e.getMessage();
            case OutOfMemoryError e -> "Out of memory. Give Ladle more with LADLE_JAVA_OPTS=-Xmx...";
            default -> failure.toString();
        };
    }
}
