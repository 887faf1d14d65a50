package dev.ladle.plugins.s3;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.FileStore;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.s3.model.HeadObjectResponse;
import software.amazon.awssdk.services.s3.model.ListObjectsV2Response;
import software.amazon.awssdk.services.s3.model.NoSuchKeyException;
import software.amazon.awssdk.services.s3.model.S3Exception;
import software.amazon.awssdk.services.s3.model.S3Object;

/** A folder is what the keys below it share, or an empty object whose key ends in a slash. */
record S3Bucket(S3Account account, String name) implements FileStore {
    S3Bucket {
        if (!name.matches("[\\w.-]+")) {
            throw new LadleException("An S3 address names no bucket. Its form is s3://bucket/key.");
        }
    }

    @Override
    public String address() {
        return "s3://" + name;
    }

    @Override
    public Optional<Item> find(String path) {
        return path.isEmpty() ? folder(path) : file(path).or(() -> folder(path));
    }

    private Optional<Item> file(String path) {
        try {
            HeadObjectResponse head =
                    account.client().headObject(request -> request.bucket(name).key(path));
            return Optional.of(new Item(path, false, head.contentLength(), head.lastModified(), head.eTag()));
        } catch (NoSuchKeyException _) {
            return Optional.empty();
        }
    }

    private Optional<Item> folder(String path) {
        ListObjectsV2Response first = account.client()
                .listObjectsV2(request ->
                        request.bucket(name).prefix(prefix(path)).delimiter("/").maxKeys(1));
        boolean isThere = path.isEmpty()
                || !first.contents().isEmpty()
                || !first.commonPrefixes().isEmpty();
        return isThere ? Optional.of(Item.folder(path)) : Optional.empty();
    }

    @Override
    public List<Item> list(String folder) {
        List<Item> items = new ArrayList<>();
        for (ListObjectsV2Response page : account.client()
                .listObjectsV2Paginator(
                        request -> request.bucket(name).prefix(prefix(folder)).delimiter("/"))) {
            page.commonPrefixes()
                    .forEach(below -> items.add(Item.folder(below.prefix().replaceFirst("/\\z", ""))));
            for (S3Object object : page.contents()) {
                if (!object.key().equals(prefix(folder))) {
                    items.add(new Item(object.key(), false, object.size(), object.lastModified(), object.eTag()));
                }
            }
        }
        return items;
    }

    @Override
    public InputStream read(Item file, long from) {
        // Closed early, the JDK's client drops a connection that has much left to read.
        return account.client()
                .getObject(request -> request.bucket(name)
                        .key(file.path())
                        .ifMatch(file.version())
                        .range("bytes=" + from + "-"));
    }

    @Override
    public Upload upload(String path) {
        return new S3Upload(account.client(), name, path);
    }

    @Override
    public void createFolder(String path) {
        account.client().putObject(request -> request.bucket(name).key(prefix(path)), RequestBody.empty());
    }

    @Override
    public void delete(Item item) {
        account.client()
                .deleteObject(request -> request.bucket(name).key(item.isFolder() ? prefix(item.path()) : item.path()));
    }

    @Override
    public String explain(Exception failure) {
        if (!(failure instanceof S3Exception refusal)) {
            return LadleException.describe(failure);
        }
        return switch (refusal.statusCode()) {
            case 403 -> "access is denied. Check the keys, and what they are allowed.";
            case 404 -> "there is no such bucket or file.";
            case 412 -> "it was replaced while it was being read.";
            default ->
                "S3 answered " + refusal.statusCode() + " "
                        + Objects.requireNonNullElse(refusal.awsErrorDetails().errorCode(), "");
        };
    }

    private static String prefix(String folder) {
        return folder.isEmpty() ? "" : folder + "/";
    }
}
