package dev.ladle.plugins.s3;

import dev.ladle.engine.file.FileStore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.CompletedPart;

/** One request for a small object, and a multipart upload for a larger one. */
final class S3Upload implements FileStore.Upload {
    private final S3Client client;
    private final String bucket;
    private final String key;
    private final List<CompletedPart> parts = new ArrayList<>();
    private @Nullable String id;

    S3Upload(S3Client client, String bucket, String key) {
        this.client = client;
        this.bucket = bucket;
        this.key = key;
    }

    @Override
    public void add(Path part, boolean last) {
        RequestBody body = RequestBody.fromFile(part);
        if (id == null && last) {
            client.putObject(request -> request.bucket(bucket).key(key).contentType("application/octet-stream"), body);
            return;
        }
        if (id == null) {
            id = client.createMultipartUpload(request -> request.bucket(bucket).key(key))
                    .uploadId();
        }
        int number = parts.size() + 1;
        String tag = client.uploadPart(
                        request -> request.bucket(bucket).key(key).uploadId(id).partNumber(number), body)
                .eTag();
        parts.add(CompletedPart.builder().partNumber(number).eTag(tag).build());
        if (last) {
            client.completeMultipartUpload(request ->
                    request.bucket(bucket).key(key).uploadId(id).multipartUpload(upload -> upload.parts(parts)));
        }
    }

    @Override
    public void abort() {
        if (id != null) {
            client.abortMultipartUpload(
                    request -> request.bucket(bucket).key(key).uploadId(id));
        }
    }
}
