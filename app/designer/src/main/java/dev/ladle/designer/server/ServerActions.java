package dev.ladle.designer.server;

import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Entry;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.repository.Question;
import dev.ladle.designer.repository.RepositoryModel;
import dev.ladle.designer.workspace.Background;
import dev.ladle.designer.workspace.Workspace;
import dev.ladle.engine.Homes;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.SharedFile;
import dev.ladle.engine.edit.PutSlaveServer;
import dev.ladle.engine.edit.RemoveSlaveServer;
import dev.ladle.engine.remote.ServerLink;
import dev.ladle.engine.slave.SlaveServer;
import dev.ladle.engine.slave.SlaveServers;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.variable.RunVariables;
import dev.ladle.engine.variable.Secrets;
import dev.ladle.engine.xml.Element;
import dev.ladle.repository.Repositories;
import dev.ladle.repository.RepositoryOrigin;
import dev.ladle.repository.Session;
import dev.ladle.repository.remote.ServerRepository;
import dev.ladle.server.account.RemoteAccounts;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.stage.Window;

/** The Server menu, which is about the connected repository's server, and what the View tree does with slave servers. */
public final class ServerActions {
    private final Window owner;
    private final Workspace workspace;
    private final RepositoryModel repository;
    private final ObjectProperty<List<String>> sharedNames = new SimpleObjectProperty<>(List.of());

    private interface Opener {
        void show(Window owner, Background background, String name, ServerLink server);
    }

    record Login(
            @Setting(tag = "address", label = "Address", help = "Such as https://etl.example.com:8080")
            String address,

            @Setting(tag = "user", label = "User") String user,

            @Setting(tag = "password", label = "Password", kind = Kind.PASSWORD)
            String password,

            @Setting(
                    tag = "name",
                    label = "Remember it as",
                    help = "Connect offers this name from now on. Without one, the host's is used.")
            String name) {}

    record NewPassword(
            @Setting(tag = "password", label = "New password", kind = Kind.PASSWORD)
            String password,

            @Setting(tag = "again", label = "Once more", kind = Kind.PASSWORD)
            String again) {}

    public ServerActions(Window owner, Workspace workspace, RepositoryModel repository) {
        this.owner = owner;
        this.workspace = workspace;
        this.repository = repository;
    }

    public Entry.Group menu() {
        return Entry.group(
                "Server",
                Action.of("Connect to a Server…", this::connect),
                Entry.Divider.DIVIDER,
                onConnected("Monitor…", opening(MonitorWindow::show)),
                onConnected("Schedules…", opening(SchedulesWindow::show)),
                onConnected("Accounts…", opening(AccountsWindow::show)),
                onConnected("Change Password…", this::changePassword));
    }

    public List<Entry> menu(Editor editor, String slave) {
        boolean own = SlaveServers.ownIn(editor.document()).stream().anyMatch(SharedFile.isNamed(slave));
        return List.of(
                Action.of("Edit…", () -> open(editor, Optional.of(slave))),
                Action.of("Monitor…", () -> openFor(editor, slave, MonitorWindow::show)),
                Action.of("Schedules…", () -> openFor(editor, slave, SchedulesWindow::show)),
                Action.of("Accounts…", () -> openFor(editor, slave, AccountsWindow::show)),
                Action.of("Stop Sharing", () -> stopSharing(editor, slave))
                        .when(sharedNames.get().contains(slave)),
                Action.of("Delete", () -> editor.apply(new RemoveSlaveServer(slave)))
                        .when(own));
    }

    /** Without a name, a new slave server. */
    public void open(Editor editor, Optional<String> slave) {
        SlaveServers servers = serversOf(editor);
        record Found(Optional<Element> element, boolean shared) {}
        workspace
                .background()
                .call(
                        () -> new Found(
                                slave.flatMap(servers::find),
                                slave.filter(servers::isShared).isPresent()),
                        found -> new SlaveServerDialog(editor, servers, found.element(), found.shared())
                                .show(owner, this::readShared),
                        workspace.complaining("Cannot read the slave servers"));
    }

    /** The slave servers in the shared file of the current document, as of the last {@link #readShared}. */
    public ObservableValue<List<String>> sharedNames() {
        return sharedNames;
    }

    public void readShared() {
        workspace
                .current()
                .get()
                .map(Editor::document)
                .ifPresent(document -> workspace
                        .background()
                        .call(
                                () -> SharedFile.of(document, RunVariables.of(document, Homes.variables(), Map.of()))
                                        .all(SlaveServer.TAG)
                                        .stream()
                                        .map(server -> server.text("name"))
                                        .toList(),
                                sharedNames::set,
                                // The file's own notices tell of a shared file that cannot be read.
                                _ -> sharedNames.set(List.of())));
    }

    /** The document takes the server, so that nothing is lost. */
    private void stopSharing(Editor editor, String slave) {
        SlaveServers servers = serversOf(editor);
        workspace
                .background()
                .write(
                        () -> {
                            Optional<Element> server = servers.find(slave);
                            servers.sharedFile().remove(SlaveServer.TAG, slave);
                            return server;
                        },
                        server -> {
                            server.ifPresent(kept -> editor.apply(new PutSlaveServer(slave, kept)));
                            readShared();
                        },
                        workspace.complaining("Cannot change the shared file"));
    }

    private void openFor(Editor editor, String slave, Opener opener) {
        SlaveServers servers = serversOf(editor);
        workspace
                .background()
                .call(
                        () -> servers.link(slave),
                        link -> opener.show(owner, workspace.background(), slave, link),
                        workspace.complaining("Cannot reach " + slave));
    }

    private static SlaveServers serversOf(Editor editor) {
        return new SlaveServers(
                editor.document(), editor.inspection().getValue().variables());
    }

    private Consumer<ServerRepository> opening(Opener opener) {
        return connected -> opener.show(owner, workspace.background(), connected.name(), connected.server());
    }

    private Action onConnected(String title, Consumer<ServerRepository> work) {
        return Action.of(title, () -> serverOf(repository.session().get()).ifPresent(work))
                .when(repository.session().map(session -> serverOf(session).isPresent()));
    }

    private static Optional<ServerRepository> serverOf(Optional<Session> session) {
        return session.map(Session::repository)
                .filter(ServerRepository.class::isInstance)
                .map(ServerRepository.class::cast);
    }

    private void connect() {
        question(
                        "Connect to a server",
                        "Open and Save As then use its repository. Saving there publishes data services.",
                        new Login("", "", "", ""))
                .ask(
                        "Connect",
                        login -> {
                            ServerLink server = ServerLink.to(
                                    login.address(), login.user().strip(), Secrets.resolve(login.password()));
                            return remember(
                                    login.name().isBlank()
                                            ? server.base().getHost()
                                            : login.name().strip(),
                                    server);
                        },
                        repository.session()::set);
    }

    private static Optional<Session> remember(String name, ServerLink server) {
        Repositories all = Repositories.ofUser();
        String description = all.all().stream()
                .filter(known -> known.name().equalsIgnoreCase(name))
                .map(Repositories.Known::description)
                .findFirst()
                .orElse("");
        return Optional.of(new Session(all.connect(name, description, server), Optional.of(server.user())));
    }

    private void changePassword(ServerRepository connected) {
        // An open document holds on to the login that it was read with.
        if (workspace.editors().stream()
                .flatMap(editor -> RepositoryOrigin.of(editor.document()).stream())
                .anyMatch(origin -> origin.session().repository().location().equals(connected.location()))) {
            workspace
                    .complaining("Cannot change the password now")
                    .accept(new LadleException("Close the files of " + connected.name() + " first."));
            return;
        }
        ServerLink server = connected.server();
        question("Change password", "For " + server.user() + " at " + connected.name() + ".", new NewPassword("", ""))
                .ask(
                        "Change",
                        typed -> {
                            String password = Secrets.resolve(typed.password());
                            if (!password.equals(Secrets.resolve(typed.again()))) {
                                throw new LadleException("The two passwords differ.");
                            }
                            new RemoteAccounts(server).changeOwnPassword(password);
                            return remember(
                                    connected.name(),
                                    new ServerLink(server.base(), server.user(), password, server.options()));
                        },
                        repository.session()::set);
    }

    private <R extends Record> Question<R> question(String title, String help, R answer) {
        return new Question<>(owner, workspace.background(), new FormDialog.Header(Listing.ICON, title, help), answer);
    }
}
