package dev.ladle.plugins.azure;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.FileProvider;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.file.StoreAddress;
import dev.ladle.engine.file.StoredFile;
import dev.ladle.engine.variable.Variables;
import java.util.List;
import java.util.Locale;

/** Addresses in Hadoop's form: {@code wasbs://container@account.blob.core.windows.net/path}. All go over HTTPS. */
public final class AzurePlugin implements FileProvider {
    @Override
    public List<String> schemes() {
        return List.of("wasb", "wasbs", "abfs", "abfss");
    }

    @Override
    public Location locate(String url, Variables variables) {
        StoreAddress address = StoreAddress.parse(url);
        if (address.user().isEmpty()
                || address.host().isEmpty()
                || !address.password().isEmpty()) {
            throw new LadleException(
                    "An Azure address has the form wasbs://container@account.blob.core.windows.net/path.");
        }
        String named = address.host().toLowerCase(Locale.ROOT).replace(".dfs.", ".blob.");
        String host = named.contains(".") ? named : named + ".blob.core.windows.net";
        return new StoredFile(new BlobContainer(AzureAccount.of(host, variables), address.user()), address.path());
    }
}
