package dev.ladle.server.run;

import dev.ladle.engine.LadleException;
import dev.ladle.repository.Change;
import dev.ladle.repository.Content;
import dev.ladle.repository.Item;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Missing;
import dev.ladle.repository.Repository;
import dev.ladle.repository.Revision;
import dev.ladle.repository.Trashed;
import dev.ladle.server.account.Right;
import dev.ladle.server.account.User;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A repository as uploaded code sees it: what its owner may not read is not there, and nothing can be changed. */
record ReadableRepository(Repository whole, User user) implements Repository {
    @Override
    public String name() {
        return whole.name();
    }

    @Override
    public Path location() {
        return whole.location();
    }

    @Override
    public boolean keepsHistory() {
        return whole.keepsHistory();
    }

    @Override
    public List<Item> list(ItemPath folder) {
        return whole.list(shown(folder)).stream()
                .filter(item -> shows(item.path()))
                .toList();
    }

    @Override
    public Optional<Content> find(ItemPath path) {
        return shows(path) ? whole.find(path) : Optional.empty();
    }

    @Override
    public Content read(ItemPath path, int revision) {
        return whole.read(shown(path), revision);
    }

    @Override
    public List<Content> connections() {
        return whole.connections().stream()
                .filter(connection -> shows(connection.path()))
                .toList();
    }

    @Override
    public List<Revision> history(ItemPath path) {
        return whole.history(shown(path));
    }

    @Override
    public List<Trashed> trashed() {
        return List.of();
    }

    @Override
    public Content write(ItemPath path, byte[] bytes, Change change) {
        throw readOnly();
    }

    @Override
    public void createFolder(ItemPath folder) {
        throw readOnly();
    }

    @Override
    public void move(ItemPath from, ItemPath to) {
        throw readOnly();
    }

    @Override
    public void trash(ItemPath path) {
        throw readOnly();
    }

    @Override
    public void recover(Trashed trashed) {
        throw readOnly();
    }

    @Override
    public void emptyTrash() {
        throw readOnly();
    }

    private boolean shows(ItemPath path) {
        return path.isFolder() ? user.sees(path) : user.may(Right.READ, path);
    }

    private ItemPath shown(ItemPath path) {
        if (!shows(path)) {
            throw new Missing(this, path.describe());
        }
        return path;
    }

    private static LadleException readOnly() {
        return new LadleException("An uploaded flow cannot change the repository.");
    }
}
