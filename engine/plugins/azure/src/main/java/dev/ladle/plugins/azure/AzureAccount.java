package dev.ladle.plugins.azure;

import com.azure.storage.blob.BlobServiceClient;
import com.azure.storage.blob.BlobServiceClientBuilder;
import com.azure.storage.common.StorageSharedKeyCredential;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.StoreVariables;
import dev.ladle.engine.variable.Variables;
import java.util.List;
import java.util.Locale;

/** A storage account and the way into it. With no credentials, only public containers can be read. */
record AzureAccount(String host, String connectionString, String key, String signature) {
    private static final String AZURES_HOSTS =
            "[a-z0-9]+\\.blob\\.core\\.(windows\\.net|usgovcloudapi\\.net|chinacloudapi\\.cn)";

    static AzureAccount of(String host, Variables variables) {
        StoreVariables settings = new StoreVariables(variables);
        String own = "_" + nameIn(host).toUpperCase(Locale.ROOT);
        for (String suffix : List.of(own, "")) {
            AzureAccount account = new AzureAccount(
                    host,
                    settings.orEnvironment("AZURE_STORAGE_CONNECTION_STRING" + suffix),
                    settings.orEnvironment("AZURE_STORAGE_KEY" + suffix),
                    settings.orEnvironment("AZURE_STORAGE_SAS_TOKEN" + suffix));
            if (!(account.connectionString + account.key + account.signature).isEmpty()) {
                return account;
            }
        }
        return new AzureAccount(host, "", "", "");
    }

    BlobServiceClient client() {
        // An address may come from a row, and must not be able to send the signature elsewhere.
        if (connectionString.isEmpty() && !host.matches(AZURES_HOSTS)) {
            throw new LadleException("The host is not Azure's. Reach it through AZURE_STORAGE_CONNECTION_STRING.");
        }
        BlobServiceClient client;
        try {
            client = builder().buildClient();
        } catch (RuntimeException _) {
            // The library's message may quote the secret.
            throw new LadleException("The connection string, key or signature for Azure is not valid.");
        }
        if (!nameIn(host).equalsIgnoreCase(client.getAccountName())) {
            throw new LadleException(
                    "The connection string is for another account, '" + client.getAccountName() + "'.");
        }
        return client;
    }

    private BlobServiceClientBuilder builder() {
        BlobServiceClientBuilder builder = new BlobServiceClientBuilder();
        if (!connectionString.isEmpty()) {
            return builder.connectionString(connectionString);
        }
        builder.endpoint("https://" + host);
        if (!key.isEmpty()) {
            return builder.credential(new StorageSharedKeyCredential(nameIn(host), key));
        }
        return signature.isEmpty() ? builder : builder.sasToken(signature);
    }

    private static String nameIn(String host) {
        return host.substring(0, host.indexOf('.'));
    }

    @Override
    public String toString() {
        return host;
    }
}
