package dev.ladle.plugins.s3;

import dev.ladle.engine.file.FileProvider;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.file.StoreAddress;
import dev.ladle.engine.file.StoredFile;
import dev.ladle.engine.step.StepLibrary;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.variable.Variables;
import java.util.List;

/** The addresses and the steps of S3. */
public final class S3Plugin implements FileProvider, StepLibrary {
    @Override
    public List<String> schemes() {
        return List.of("s3", "s3a", "s3n");
    }

    @Override
    public Location locate(String url, Variables variables) {
        StoreAddress address = StoreAddress.parse(url);
        String host = address.host();
        // Kettle writes s3://s3/bucket/key, s3n://s3n/bucket/key and s3:///bucket/key.
        boolean bucketIsInPath = host.isEmpty() || host.equals("s3") || host.equals(address.scheme());
        String[] bucketAndKey = ((bucketIsInPath ? "" : host + "/") + address.path()).split("/", 2);
        S3Account account = S3Account.of(address.user(), address.password(), variables);
        return new StoredFile(new S3Bucket(account, bucketAndKey[0]), bucketAndKey.length == 2 ? bucketAndKey[1] : "");
    }

    @Override
    public List<Class<? extends StepSettings>> steps() {
        return List.of(S3CsvInput.class, S3FileOutput.class);
    }
}
