package dev.ladle.repository;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.FileFlowStore;
import dev.ladle.engine.call.FlowReference;
import dev.ladle.engine.call.FlowStore;
import dev.ladle.engine.document.Origin;
import dev.ladle.engine.file.ClientFileNames;
import dev.ladle.engine.step.Environment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds called flows in a repository. One that is named by file may be there, as in Kettle, or else be a plain file. */
public record RepositoryFlowStore(Session session) implements FlowStore {
    @Override
    public Found find(FlowReference reference, Environment caller) {
        ClientFileNames.requireSafe(reference.toString(), caller.variables());
        ItemKind kind = ItemKind.ofFile(reference.extension()).orElseThrow();
        Optional<Content> stored = candidates(reference, caller, kind).stream()
                .filter(session.repository()::mayRead)
                .flatMap(path -> session.repository().find(path).stream())
                .findFirst();
        if (stored.isPresent()) {
            Content content = stored.get();
            return new Found(
                    List.of(session, content.path(), content.revision().version()), () -> session.document(content));
        }
        if (reference.byName() && !isUrl(reference)) {
            throw new Missing(session.repository(), kind.noun() + " " + reference);
        }
        try {
            Found file = new FileFlowStore().find(reference, caller);
            return new Found(
                    List.of(session, file.version()),
                    () -> session.connect(file.reader().get()));
        } catch (LadleException e) {
            throw new LadleException(
                    LadleException.describe(e) + " It is not in the repository "
                            + session.repository().name() + " either.",
                    e);
        }
    }

    private static List<ItemPath> candidates(FlowReference reference, Environment caller, ItemKind kind) {
        if (isUrl(reference)) {
            return List.of();
        }
        String named = reference.toString();
        List<String> paths = new ArrayList<>(List.of(named));
        if (!(reference.byName() ? reference.folder() : named).startsWith("/")) {
            caller.document().origin().flatMap(Origin::folder).ifPresent(folder -> paths.add(folder + "/" + named));
        }
        return paths.stream().flatMap(path -> spellings(kind, path)).distinct().toList();
    }

    private static Stream<ItemPath> spellings(ItemKind kind, String path) {
        try {
            return Stream.of(ItemPath.ofFile(kind, path), ItemPath.of(kind, path));
        } catch (LadleException _) {
            // Such as ../load.ktr, which leads out of the repository but may name a file.
            return Stream.empty();
        }
    }

    /** A plain file's own folder is a URL, also where it is given as a repository's folder. */
    private static boolean isUrl(FlowReference reference) {
        return reference.toString().matches("(?s)\\w+:.*/.*");
    }
}
