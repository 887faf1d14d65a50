package dev.ladle.designer.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.designer.editor.Editor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** A workspace whose user is a script, and whose UI thread is the test's unless another is given. */
public final class Desk implements Prompts, FilePicker {
    public final List<String> complaints = new ArrayList<>();
    public final Workspace workspace;
    public volatile Optional<Path> picked = Optional.empty();
    public final List<String> questions = new ArrayList<>();
    public String choice = "";
    public Answer answer = Answer.CANCEL;

    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();

    public Desk(Path folder, Optional<Executor> ui) {
        Background background = new Background(ui.orElse(events::add));
        Memory memory = new Memory(folder.resolve("home/designer.properties"), background);
        workspace =
                new Workspace(background, this, this, new Examples(Optional.of(folder.resolve("examples"))), memory);
    }

    public Editor editor() {
        return workspace.current().get().orElseThrow();
    }

    public void until(BooleanSupplier done) throws InterruptedException {
        while (!done.getAsBoolean()) {
            Runnable event = events.poll(30, TimeUnit.SECONDS);
            assertThat(event).as("an answer from the background").isNotNull();
            event.run();
        }
    }

    @Override
    public List<Path> filesToOpen(Optional<Path> folder) {
        return picked.stream().toList();
    }

    @Override
    public Optional<Path> placeToSave(Optional<Path> folder, String suggestedName) {
        return picked;
    }

    @Override
    public Answer askToSave(String title) {
        return answer;
    }

    @Override
    public boolean askToStop(String title) {
        return answer != Answer.CANCEL;
    }

    @Override
    public String choose(String question, String detail, String... answers) {
        questions.add(question);
        return List.of(answers).contains(choice) ? choice : answers[answers.length - 2];
    }

    @Override
    public void complain(String what, String why) {
        complaints.add(why);
    }
}
