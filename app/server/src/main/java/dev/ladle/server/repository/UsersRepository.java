package dev.ladle.server.repository;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.xml.XmlFile;
import dev.ladle.repository.Change;
import dev.ladle.repository.Content;
import dev.ladle.repository.Item;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Repository;
import dev.ladle.repository.Revision;
import dev.ladle.repository.Session;
import dev.ladle.repository.Trashed;
import dev.ladle.server.ServerContext;
import dev.ladle.server.account.Right;
import dev.ladle.server.account.User;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The server's repository as one user may see and change it. */
public record UsersRepository(ServerContext context, User user) implements Repository {
    @Override
    public String name() {
        return whole().name();
    }

    @Override
    public String location() {
        return whole().location();
    }

    @Override
    public Optional<Path> localPath() {
        return whole().localPath();
    }

    @Override
    public Optional<Path> plainFile(ItemPath path) {
        return whole().plainFile(path);
    }

    @Override
    public boolean keepsHistory() {
        return whole().keepsHistory();
    }

    @Override
    public List<Item> list(ItemPath folder) {
        if (!user.sees(folder)) {
            user.require(Right.READ, folder);
        }
        return whole().list(folder).stream()
                .filter(item -> user.sees(item.path()))
                .toList();
    }

    @Override
    public boolean mayRead(ItemPath path) {
        return user.may(Right.READ, path);
    }

    @Override
    public Optional<Content> find(ItemPath path) {
        user.require(Right.READ, path);
        return whole().find(path);
    }

    @Override
    public Content read(ItemPath path, int revision) {
        user.require(Right.READ, path);
        return whole().read(path, revision);
    }

    @Override
    public List<Content> connections() {
        return whole().connections().stream()
                .filter(connection -> user.may(Right.READ, connection.path()))
                .toList();
    }

    @Override
    public List<Revision> history(ItemPath path) {
        user.require(Right.READ, path);
        return whole().history(path);
    }

    /** The author is whoever signed in, whatever the change says. */
    @Override
    public Content write(ItemPath path, byte[] bytes, Change change) {
        user.require(Right.WRITE, path);
        XmlFile xml = XmlFile.read(bytes, "The " + path.describe());
        Session.requireFits(xml, path);
        return context.changeRepository(() -> {
            if (path.kind().isFlow()) {
                context.services().requireFreeNames(user, path, KettleFiles.of(xml));
            }
            return whole().write(path, bytes, new Change(user.name(), change.comment(), change.basedOn()));
        });
    }

    @Override
    public void createFolder(ItemPath folder) {
        if (!folder.isFolder()) {
            throw new LadleException("The " + folder.describe() + " is no folder.");
        }
        change(folder, () -> whole().createFolder(folder));
    }

    @Override
    public void move(ItemPath from, ItemPath to) {
        user.require(Right.WRITE, to);
        change(from, () -> {
            context.relocations().announceMove(from, to);
            whole().move(from, to);
        });
    }

    @Override
    public void trash(ItemPath path) {
        change(path, () -> {
            context.relocations().announceTrash(path);
            whole().trash(path);
        });
    }

    @Override
    public List<Trashed> trashed() {
        return whole().trashed().stream()
                .filter(trashed -> context.relocations().mayRecover(user, trashed))
                .toList();
    }

    @Override
    public void recover(Trashed trashed) {
        if (!context.relocations().mayRecover(user, trashed)) {
            user.require(Right.WRITE, trashed.path());
        }
        change(() -> {
            context.relocations().announceRecovery(trashed);
            whole().recover(trashed);
        });
    }

    @Override
    public void emptyTrash() {
        change(ItemPath.ROOT, () -> {
            context.relocations().announceEmptyTrash();
            whole().emptyTrash();
        });
    }

    private void change(ItemPath path, Runnable work) {
        user.require(Right.WRITE, path);
        change(work);
    }

    private void change(Runnable work) {
        var _ = context.changeRepository(() -> {
            work.run();
            return work;
        });
    }

    private Repository whole() {
        return context.settings().repository();
    }
}
