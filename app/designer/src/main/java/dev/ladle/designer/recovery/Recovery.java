package dev.ladle.designer.recovery;

import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.workspace.Prompts;
import dev.ladle.designer.workspace.Workspace;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Document;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** Keeps a copy of every document with unsaved edits, and offers back those that a designer left behind. */
public final class Recovery {
    static final String RESTORE = "Restore";
    static final String DISCARD = "Discard";
    static final String LATER = "Ask next time";

    private final Workspace workspace;
    private final Prompts prompts;
    private final Path home;
    private final Map<Editor, Keeper> keepers = new HashMap<>();
    private boolean complained;

    private record Found(Stash stash, Stash.Work work) {}

    @FunctionalInterface
    private interface Chore {
        void run() throws IOException;
    }

    private Recovery(Workspace workspace, Prompts prompts, Path home) {
        this.workspace = workspace;
        this.prompts = prompts;
        this.home = home;
    }

    /** The copies are kept under {@code home}, which any number of designers may share. */
    public static void start(Workspace workspace, Prompts prompts, Path home) {
        Recovery recovery = new Recovery(workspace, prompts, home);
        workspace.editors().subscribe(recovery::followEditors);
        recovery.followEditors();
        workspace
                .background()
                .write(
                        recovery::find,
                        recovery::offer,
                        failure -> prompts.complain("Cannot look for unsaved work", LadleException.describe(failure)));
    }

    private void followEditors() {
        for (Editor editor : List.copyOf(keepers.keySet())) {
            if (!workspace.editors().contains(editor)) {
                Optional.ofNullable(keepers.remove(editor)).ifPresent(Keeper::end);
            }
        }
        workspace.editors().forEach(editor -> keepers.computeIfAbsent(editor, _ -> new Keeper(editor, null)));
    }

    private List<Found> find() throws IOException {
        List<Found> found = new ArrayList<>();
        for (Stash stash : Stash.abandonedIn(home)) {
            try {
                found.add(new Found(stash, stash.read()));
            } catch (NoSuchFileException _) {
                stash.release();
            } catch (IOException | LadleException e) {
                String why = "What is left of it is in " + stash.setAside() + ". " + LadleException.describe(e);
                workspace.background().onUi(() -> prompts.complain("Some unsaved work cannot be read", why));
            }
        }
        return found;
    }

    private void offer(List<Found> found) {
        if (found.isEmpty()) {
            return;
        }
        String names = found.stream()
                .map(Found::work)
                .map(work -> work.saved()
                        .file()
                        .map(Path::toString)
                        .orElse(work.edited().name()))
                .collect(Collectors.joining("\n"));
        String answer = prompts.choose(
                "Restore unsaved work?",
                "Ladle ended before the changes to these were saved:\n\n" + names,
                DISCARD,
                LATER,
                RESTORE);
        for (Found each : found) {
            switch (answer) {
                case RESTORE -> restore(each);
                case DISCARD -> inTurn(each.stash()::delete);
                default -> inTurn(each.stash()::release);
            }
        }
    }

    /** The edits come back as one that can be undone. The file is left as it is until the user saves. */
    private void restore(Found found) {
        Document saved = found.work().saved();
        workspace.editors().stream()
                .filter(open -> open.file().isPresent()
                        && open.file().equals(saved.file())
                        && !open.changed().getValue())
                .toList()
                .forEach(workspace::close);
        Editor editor = new Editor(saved, workspace.background(), prompts::complain);
        editor.replace(found.work().edited());
        keepers.put(editor, new Keeper(editor, found.stash()));
        workspace.editors().add(editor);
        workspace.current().set(Optional.of(editor));
    }

    private void inTurn(Chore chore) {
        workspace
                .background()
                .write(
                        () -> {
                            chore.run();
                            return chore;
                        },
                        _ -> {},
                        this::complainOnce);
    }

    private void complainOnce(Throwable failure) {
        if (!complained) {
            complained = true;
            prompts.complain(
                    "Unsaved work would not survive a crash",
                    "Ladle cannot keep its copies in " + home + ": " + LadleException.describe(failure));
        }
    }

    /** Follows one editor. Of a burst of edits, only the latest is written. */
    private final class Keeper {
        private final Editor editor;
        private final Subscription subscription;
        private volatile Optional<Stash.Work> wanted = Optional.empty();

        // These two belong to the thread that writes.
        private Optional<Stash.Work> written = Optional.empty();
        private @Nullable Stash stash;

        Keeper(Editor editor, @Nullable Stash stash) {
            this.editor = editor;
            this.stash = stash;
            this.subscription = editor.versions()
                    .subscribe(_ -> update())
                    .and(editor.savedVersions().subscribe(_ -> update()));
        }

        void end() {
            subscription.unsubscribe();
            want(Optional.empty());
        }

        private void update() {
            Stash.Work work = new Stash.Work(editor.savedVersions().getValue(), editor.document());
            want(work.edited().equals(work.saved()) ? Optional.empty() : Optional.of(work));
        }

        private void want(Optional<Stash.Work> work) {
            wanted = work;
            inTurn(this::catchUp);
        }

        private void catchUp() throws IOException {
            Optional<Stash.Work> work = wanted;
            if (work.isEmpty() && stash != null) {
                stash.delete();
                stash = null;
            } else if (work.isPresent() && !work.equals(written)) {
                stash = stash == null ? Stash.create(home) : stash;
                stash.write(work.get());
            }
            written = work;
        }
    }
}
