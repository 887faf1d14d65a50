package dev.ladle.server.run;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.remote.FlowKind;
import dev.ladle.repository.Content;
import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Session;
import dev.ladle.server.ServerContext;
import dev.ladle.server.account.Right;
import dev.ladle.server.account.User;
import dev.ladle.server.http.Refused;
import dev.ladle.server.repository.UsersRepository;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * A transformation or job that the server can run. It is read for each start, since a document takes many times the
 * memory of its text.
 *
 * @param source as in {@link RunSummary}
 * @param weight about how many bytes it holds on to
 * @param admission refuses a user who may not run it
 * @param readers who may see what is in it: its picture, the rows inside it and its most detailed logs
 * @param discard removes what it keeps on the disk
 */
public record Flow(
        FlowKind kind,
        String name,
        String source,
        long weight,
        Consumer<User> admission,
        Predicate<User> readers,
        Function<User, Document> opener,
        Runnable discard) {

    public static Flow stored(ServerContext context, User asking, ItemPath path) {
        Consumer<User> admission = user -> user.require(Right.EXECUTE, path);
        admission.accept(asking);
        Content content = context.settings().repository().read(path);
        return new Flow(
                path.kind() == ItemKind.JOB ? FlowKind.JOB : FlowKind.TRANSFORMATION,
                content.path().name(),
                content.path().toString(),
                content.bytes().length,
                admission,
                user -> user.may(Right.READ, path),
                user -> context.session(user).document(content),
                () -> {});
    }

    public static Flow inFile(ServerContext context, User asking, FlowKind kind, String name) {
        Path file = context.allowedFile(asking, name);
        return new Flow(
                kind,
                read(file, kind).name(),
                file.toString(),
                0,
                user -> {
                    var _ = context.allowedFile(user, file.toString());
                },
                user -> user.mayUpload() || user.may(Right.READ, ItemPath.ROOT),
                _ -> read(file, kind),
                () -> {});
    }

    public static Flow uploaded(ServerContext context, Document document) {
        String text = document.xml().source();
        return uploaded(context, document, text.length(), () -> KettleFiles.parse(text), () -> {});
    }

    static Flow uploaded(
            ServerContext context, Document document, long weight, Supplier<Document> reader, Runnable discard) {
        return new Flow(
                FlowKind.of(document),
                document.name(),
                "",
                weight,
                user -> {
                    if (!user.mayUpload()) {
                        throw new Refused(403, user.name() + " may not run uploaded code.");
                    }
                },
                _ -> true,
                user -> new Session(new UsersRepository(context, user), Optional.of(user.name())).connect(reader.get()),
                discard);
    }

    static Document read(Path file, FlowKind kind) {
        Document document = KettleFiles.read(file);
        if (FlowKind.of(document) != kind) {
            throw new LadleException(file.getFileName() + " is not a " + kind.code() + ".");
        }
        return document;
    }
}
