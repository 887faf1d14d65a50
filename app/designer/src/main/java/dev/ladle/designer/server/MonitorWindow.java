package dev.ladle.designer.server;

import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.results.LogTab;
import dev.ladle.designer.results.Tables;
import dev.ladle.designer.workspace.Background;
import dev.ladle.engine.log.LogTail;
import dev.ladle.engine.remote.FlowKind;
import dev.ladle.engine.remote.LogPart;
import dev.ladle.engine.remote.RunState;
import dev.ladle.engine.remote.RunStatus;
import dev.ladle.engine.remote.ServerLink;
import dev.ladle.engine.slave.ServerLog;
import dev.ladle.engine.slave.ServerRun;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Orientation;
import javafx.scene.control.SplitPane;
import javafx.stage.Window;
import javafx.util.Duration;

/** The runs of a Ladle or Carte server, with the log of the selected one. It asks the server every second. */
final class MonitorWindow {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneId.systemDefault());

    private final ServerLink server;
    private final Background background;
    private final Listing<RunStatus> listing;
    private final PauseTransition interval = new PauseTransition(Duration.seconds(1));
    private final ObjectProperty<List<LogTail.Line>> log = new SimpleObjectProperty<>(List.of());
    private Optional<FollowedLog> followed = Optional.empty();

    /** The log of one start of a run, as far as it has been fetched. */
    private static final class FollowedLog {
        private final ServerRun run;
        private final LogTail tail = new LogTail();
        private long next;

        FollowedLog(ServerRun run) {
            this.run = run;
        }

        synchronized List<LogTail.Line> fetch() {
            LogPart part = run.status(next).log();
            next = part.next();
            ServerLog.lines(part.text(), run.name()).forEach(tail);
            return tail.lines();
        }
    }

    private MonitorWindow(Window owner, Background background, String name, ServerLink server) {
        this.server = server;
        this.background = background;
        listing = new Listing<>(
                owner,
                background,
                new FormDialog.Header(
                        Listing.ICON,
                        "Monitor " + name,
                        "The runs at " + server + " that " + server.user() + " may see."),
                this::newestFirst,
                RunStatus::id);
    }

    static void show(Window owner, Background background, String name, ServerLink server) {
        new MonitorWindow(owner, background, name, server).show();
    }

    private void show() {
        listing.column("Name", 200, RunStatus::name)
                .column("Kind", 120, run -> run.kind().label())
                .styledColumn("Status", 160, MonitorWindow::state)
                .column("Started", 150, run -> run.started().map(TIME::format).orElse(""))
                .column("Error", 270, RunStatus::error)
                .button(
                        "start",
                        "Start",
                        run -> !run.state().isGoing() || run.state() == RunState.PREPARED,
                        asking(ServerRun::start))
                .button("pause", "Pause or Resume", MonitorWindow::canPause, asking(ServerRun::pauseOrResume))
                .button("stop", "Stop", run -> run.state().isGoing(), asking(ServerRun::stop))
                .removing(
                        run -> !run.state().isGoing(),
                        RunStatus::name,
                        "The server forgets the run, with its log.",
                        run -> ServerRun.of(server, run).remove());
        // A run that is started again has a new log.
        listing.selected()
                .map(run -> run.map(one -> List.of(one.id(), one.started())))
                .subscribe(_ -> follow());
        LogTab lines = new LogTab(log);
        lines.setId("remote-log");
        lines.setPlaceholder(Parts.label("The log of the selected run is shown here.", "hint"));
        SplitPane split = new SplitPane(listing.table, lines);
        split.setOrientation(Orientation.VERTICAL);
        // After a failure it waits for Refresh, since a wrong password would soon lock the account out.
        listing.onLoaded(() -> {
            fetchLog();
            if (listing.frame.stage().isShowing()) {
                interval.playFromStart();
            }
        });
        interval.setOnFinished(_ -> listing.load());
        listing.show(split);
        listing.frame.stage().showingProperty().subscribe(interval::stop);
    }

    private List<RunStatus> newestFirst() {
        return ServerRun.allOn(server).stream()
                .sorted(Comparator.comparing((RunStatus run) -> run.started().orElse(Instant.MAX))
                        .reversed())
                .toList();
    }

    private Consumer<RunStatus> asking(Consumer<ServerRun> request) {
        return run -> listing.change(() -> request.accept(ServerRun.of(server, run)));
    }

    private void follow() {
        log.set(List.of());
        followed = listing.selected().getValue().map(run -> new FollowedLog(ServerRun.of(server, run)));
        fetchLog();
    }

    private void fetchLog() {
        Optional<FollowedLog> asked = followed;
        asked.ifPresent(one -> background.call(
                one::fetch,
                lines -> {
                    if (followed.equals(asked)) {
                        log.set(lines);
                    }
                },
                failure -> {
                    if (followed.equals(asked)) {
                        listing.fail(failure);
                    }
                }));
    }

    private static boolean canPause(RunStatus run) {
        return run.kind() == FlowKind.TRANSFORMATION
                && (run.state() == RunState.RUNNING || run.state() == RunState.PAUSED);
    }

    private static Tables.Cell state(RunStatus run) {
        RunState state = run.state();
        return new Tables.Cell(
                state.label(),
                state == RunState.WAITING,
                state == RunState.FAILED || state == RunState.STOPPED_WITH_ERRORS);
    }
}
