package dev.ladle.plugins.s3;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.variable.Variables;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3ServiceClientConfiguration;

/** Sends no request. */
class S3AccountTest {
    @Test
    void aProfileGivesItsEndpointAndRegion(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("config"), "[profile own]\nregion=eu-west-3\nendpoint_url=http://127.0.0.1:9000\n");
        System.setProperty("aws.configFile", file.toString());
        try {
            S3ServiceClientConfiguration client =
                    new S3Account("", "", "own", "key", "secret", "").client().serviceClientConfiguration();
            assertThat(client.region()).isEqualTo(Region.EU_WEST_3);
            assertThat(client.endpointOverride()).contains(URI.create("http://127.0.0.1:9000"));
        } finally {
            System.clearProperty("aws.configFile");
        }
    }

    @Test
    void aClientOfTheServerCannotChooseTheEndpoint() {
        Variables sent = Variables.NONE.withClientsOwn(Map.of("AWS_ENDPOINT_URL_S3", "http://127.0.0.1:1"));
        assertThat(S3Account.of("key", "secret", sent).endpoint()).isNotEqualTo("http://127.0.0.1:1");
    }
}
