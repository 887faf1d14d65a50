package dev.ladle.designer.workspace;

import dev.ladle.designer.editor.Editor;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.KettleFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.stage.Window;
import javafx.util.Duration;

/** Notices when another program changes or deletes the file of an open document. */
public final class DiskWatch {
    static final String RELOAD = "Reload";
    static final String KEEP = "Keep mine";
    private static final Duration INTERVAL = Duration.seconds(2);

    private final Workspace workspace;
    private final Prompts prompts;
    private final Map<Editor, Stamp> seen = new HashMap<>();
    private final Set<Editor> looking = new HashSet<>();

    /** Tells cheaply that a file has not been touched. */
    private record Stamp(FileTime modified, long size) {
        static final Stamp MISSING = new Stamp(FileTime.fromMillis(0), -1);

        static Stamp of(Path file) throws IOException {
            return Files.notExists(file) ? MISSING : new Stamp(Files.getLastModifiedTime(file), Files.size(file));
        }
    }

    /** The document is there if the file holds another one than was last read or saved. */
    private record Sight(Stamp stamp, Optional<Document> other) {}

    public DiskWatch(Workspace workspace, Prompts prompts) {
        this.workspace = workspace;
        this.prompts = prompts;
    }

    /** Looks only while the window has the focus, so that nothing changes under an open dialog. */
    public void whileFocused(Window window) {
        Timeline timer = new Timeline(new KeyFrame(Duration.millis(1), _ -> look()), new KeyFrame(INTERVAL));
        timer.setCycleCount(Animation.INDEFINITE);
        window.focusedProperty().subscribe(focused -> {
            if (focused) {
                timer.playFromStart();
            } else {
                timer.stop();
            }
        });
    }

    /** Whether writing to the file would destroy something that this document has not seen. Reads the disk. */
    static boolean holdsOtherThan(Document saved, Path file) {
        try {
            return Files.exists(file) && !isSame(KettleFiles.read(file), saved);
        } catch (LadleException _) {
            return true;
        }
    }

    void look() {
        seen.keySet().retainAll(workspace.editors());
        for (Editor editor : workspace.editors()) {
            Document saved = editor.savedVersions().getValue();
            Optional<Stamp> last = Optional.ofNullable(seen.get(editor));
            if (saved.file().isPresent() && looking.add(editor)) {
                // A file that cannot be read may be half written. It is looked at again, and saving over it asks first.
                workspace
                        .background()
                        .call(
                                () -> sight(saved, last),
                                sight -> {
                                    react(editor, saved, sight);
                                    looking.remove(editor);
                                },
                                _ -> looking.remove(editor));
            }
        }
    }

    private static Sight sight(Document saved, Optional<Stamp> last) throws IOException {
        Path file = saved.file().orElseThrow();
        Stamp stamp = Stamp.of(file);
        return new Sight(
                stamp,
                stamp.equals(Stamp.MISSING) || last.equals(Optional.of(stamp))
                        ? Optional.empty()
                        : Optional.of(KettleFiles.read(file)).filter(found -> !isSame(found, saved)));
    }

    private void react(Editor editor, Document saved, Sight sight) {
        boolean outdated = !saved.equals(editor.savedVersions().getValue())
                || !saved.file().equals(editor.file());
        if (outdated
                || !workspace.editors().contains(editor)
                || sight.stamp().equals(seen.put(editor, sight.stamp()))) {
            return;
        }
        String title = editor.title().getValue();
        if (sight.stamp().equals(Stamp.MISSING)) {
            prompts.complain(
                    title + " is no longer on the disk",
                    "Another program has moved or deleted it. Save it to keep it.");
        }
        sight.other().ifPresent(other -> {
            boolean losesNothing = !editor.changed().getValue() || isSame(other, editor.document());
            if (losesNothing
                    || prompts.choose(
                                    title + " has changed on the disk",
                                    "You have unsaved changes too. After reloading, Undo brings them back.",
                                    KEEP,
                                    RELOAD)
                            .equals(RELOAD)) {
                editor.markSaved(other.placedLike(saved));
                editor.replace(other);
            }
        });
    }

    private static boolean isSame(Document one, Document other) {
        return Arrays.equals(one.xml().bytes(), other.xml().bytes());
    }
}
