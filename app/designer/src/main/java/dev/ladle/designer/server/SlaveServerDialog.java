package dev.ladle.designer.server;

import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.form.DialogFrame;
import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.form.model.FormModel;
import dev.ladle.designer.form.model.Offers;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.SharedFile;
import dev.ladle.engine.edit.PutSlaveServer;
import dev.ladle.engine.remote.ServerLink;
import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.settings.Form;
import dev.ladle.engine.slave.ServerRun;
import dev.ladle.engine.slave.SlaveServer;
import dev.ladle.engine.slave.SlaveServers;
import dev.ladle.engine.xml.Element;
import java.util.Optional;
import javafx.stage.Window;

/** The dialog of a slave server, with Test and Share. */
final class SlaveServerDialog {
    private final Editor editor;
    private final SlaveServers servers;
    private final Optional<Element> original;
    private final boolean shared;
    private final Activity activity = DialogFrame.newActivity();
    private final FormModel<SlaveServer> form;

    /** Without an original it adds a server. */
    SlaveServerDialog(Editor editor, SlaveServers servers, Optional<Element> original, boolean shared) {
        this.editor = editor;
        this.servers = servers;
        this.original = original;
        this.shared = shared;
        form = new FormModel<>(original.map(SlaveServer::read)
                .orElseGet(() -> (SlaveServer) Form.of(SlaveServer.class).initial()));
    }

    /** Tells when it has changed the shared file. */
    void show(Window owner, Runnable onShared) {
        String help = shared
                ? "This server is shared: a change reaches every file that uses it."
                : "A Ladle or Carte server that runs flows. Share it to use it in other files too.";
        DialogFrame frame = new DialogFrame(owner, "Slave server", activity)
                .header(new FormDialog.Header(Listing.ICON, "Slave server", help))
                .body(FormDialog.view(form, Offers.of(servers.variables()), activity))
                .action("test", "Test", this::test);
        Runnable sharing = () -> share(() -> {
            onShared.run();
            frame.stage().close();
        });
        if (shared) {
            frame.showUntilClosed(sharing);
        } else {
            frame.action("share", "Share", sharing).show(() -> editor.apply(accepted()));
        }
    }

    private void test() {
        SlaveServer server = form.accepted();
        activity.start(
                "Connecting…",
                () -> {
                    ServerLink link = server.link(servers.variables());
                    long going = ServerRun.allOn(link).stream()
                            .filter(run -> run.state().isGoing())
                            .count();
                    return "Signed in at " + link + ". Runs going there: " + going + ".";
                },
                activity::report);
    }

    /** The file's own copy, if it has one, is kept alike. */
    private void share(Runnable then) {
        PutSlaveServer edit = accepted();
        String name = edit.server().text("name");
        activity.start(
                "Saving the shared file…",
                () -> {
                    boolean same = shared && name.equalsIgnoreCase(edit.replaced());
                    if (!same && servers.isShared(name)) {
                        throw new LadleException("There is already a shared slave server named '" + name + "'.");
                    }
                    servers.share(edit.server());
                    if (shared && !same) {
                        servers.sharedFile().remove(SlaveServer.TAG, edit.replaced());
                    }
                    return !name.equals(edit.replaced()) && original.isPresent();
                },
                renamed -> {
                    if (renamed
                            || SlaveServers.ownIn(editor.document()).stream().anyMatch(SharedFile.isNamed(name))) {
                        editor.apply(edit);
                    }
                    then.run();
                });
    }

    /** Tried first, so that a refusal comes while the dialog is open. */
    private PutSlaveServer accepted() {
        SlaveServer server = form.accepted();
        PutSlaveServer edit = new PutSlaveServer(
                original.map(element -> element.text("name")).orElse(""),
                original.map(element -> Binding.write(element, server))
                        .orElseGet(() -> Binding.fill(Element.of(SlaveServer.TAG), server)));
        edit.applyTo(editor.document());
        return edit;
    }
}
