package dev.ladle.plugins.azure;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.azure.core.util.BinaryData;
import com.azure.core.util.Context;
import com.azure.storage.blob.BlobClient;
import com.azure.storage.blob.BlobContainerClient;
import com.azure.storage.blob.models.BlobErrorCode;
import com.azure.storage.blob.models.BlobItem;
import com.azure.storage.blob.models.BlobItemProperties;
import com.azure.storage.blob.models.BlobListDetails;
import com.azure.storage.blob.models.BlobProperties;
import com.azure.storage.blob.models.BlobRange;
import com.azure.storage.blob.models.BlobRequestConditions;
import com.azure.storage.blob.models.BlobStorageException;
import com.azure.storage.blob.models.ListBlobsOptions;
import com.azure.storage.blob.options.BlockBlobSimpleUploadOptions;
import com.azure.storage.blob.specialized.BlockBlobClient;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.FileStore;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A folder is what the names below it share, or an empty blob marked as Hadoop and Data Lake mark theirs. */
final class BlobContainer implements FileStore {
    private static final String FOLDER_MARK = "hdi_isfolder";

    private final AzureAccount account;
    private final String name;
    private @Nullable BlobContainerClient client;

    BlobContainer(AzureAccount account, String name) {
        this.account = account;
        this.name = name;
    }

    @Override
    public String address() {
        return "wasbs://" + name + "@" + account.host();
    }

    @Override
    public Optional<Item> find(String path) {
        if (!path.isEmpty()) {
            try {
                BlobProperties blob = blob(path).getProperties();
                return Optional.of(new Item(
                        path,
                        isMarked(blob.getMetadata()),
                        blob.getBlobSize(),
                        blob.getLastModified().toInstant(),
                        blob.getETag()));
            } catch (BlobStorageException e) {
                if (e.getStatusCode() != 404) {
                    throw e;
                }
            }
        }
        boolean holdsAny = below(path, 1).iterator().hasNext();
        return holdsAny || path.isEmpty() ? Optional.of(Item.folder(path)) : Optional.empty();
    }

    @Override
    public List<Item> list(String folder) {
        Set<Item> items = new LinkedHashSet<>();
        for (BlobItem blob : below(folder, 5000)) {
            if (blob.isPrefix() || isMarked(blob.getMetadata())) {
                items.add(Item.folder(blob.getName().replaceFirst("/\\z", "")));
            } else if (!blob.getName().equals(folder + "/")) {
                BlobItemProperties facts = blob.getProperties();
                items.add(new Item(
                        blob.getName(),
                        false,
                        facts.getContentLength(),
                        facts.getLastModified().toInstant(),
                        facts.getETag()));
            }
        }
        return List.copyOf(items);
    }

    @Override
    public InputStream read(Item file, long from) {
        return blob(file.path())
                .openInputStream(new BlobRange(from), new BlobRequestConditions().setIfMatch(file.version()));
    }

    @Override
    public Upload upload(String path) {
        BlockBlobClient blob = blob(path).getBlockBlobClient();
        List<String> blocks = new ArrayList<>();
        return new Upload() {
            @Override
            public void add(Path part, boolean last) throws IOException {
                if (last && blocks.isEmpty()) {
                    blob.upload(BinaryData.fromBytes(Files.readAllBytes(part)), true);
                    return;
                }
                blocks.add(Base64.getEncoder()
                        .encodeToString(UUID.randomUUID().toString().getBytes(UTF_8)));
                blob.stageBlock(blocks.getLast(), BinaryData.fromFile(part));
                if (last) {
                    blob.commitBlockList(blocks, true);
                }
            }

            @Override
            public void abort() {
                // Azure has no call for it: it shows no uncommitted block, and discards them within a week.
            }
        };
    }

    @Override
    public void createFolder(String path) {
        BlockBlobSimpleUploadOptions mark = new BlockBlobSimpleUploadOptions(BinaryData.fromBytes(new byte[0]))
                .setMetadata(Map.of(FOLDER_MARK, "true"))
                .setRequestConditions(new BlobRequestConditions().setIfNoneMatch("*"));
        blob(path).getBlockBlobClient().uploadWithResponse(mark, null, Context.NONE);
    }

    @Override
    public void delete(Item item) {
        if (!item.isFolder()) {
            blob(item.path()).deleteIfExists();
        } else if (find(item.path()).filter(Item::isFolder).isPresent()
                && !blob(item.path()).deleteIfExists()) {
            // Other tools mark a folder with a slash.
            blob(item.path() + "/").deleteIfExists();
        }
    }

    @Override
    public String explain(Exception failure) {
        if (!((failure instanceof IOException ? failure.getCause() : failure)
                instanceof BlobStorageException refusal)) {
            return LadleException.describe(failure).replaceAll("sig=[^&\\s]*", "sig=***");
        }
        return switch (refusal.getStatusCode()) {
            case 401, 403 -> "access is denied. Check the key or signature, and what it is allowed.";
            case 404 ->
                BlobErrorCode.CONTAINER_NOT_FOUND.equals(refusal.getErrorCode())
                        ? "there is no such container."
                        : "there is no such file.";
            case 412 -> "it was replaced while it was being read, or is leased.";
            default -> "Azure answered " + refusal.getStatusCode() + " " + refusal.getErrorCode();
        };
    }

    private Iterable<BlobItem> below(String folder, int pageSize) {
        ListBlobsOptions options = new ListBlobsOptions()
                .setPrefix(folder.isEmpty() ? null : folder + "/")
                .setMaxResultsPerPage(pageSize)
                .setDetails(new BlobListDetails().setRetrieveMetadata(true));
        return client().listBlobsByHierarchy("/", options, null);
    }

    private static boolean isMarked(@Nullable Map<String, String> metadata) {
        return metadata != null && "true".equalsIgnoreCase(metadata.get(FOLDER_MARK));
    }

    private BlobClient blob(String path) {
        return client().getBlobClient(path);
    }

    private synchronized BlobContainerClient client() {
        if (client == null) {
            client = account.client().getBlobContainerClient(name);
        }
        return client;
    }
}
