package dev.ladle.engine.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** What no real server does on request. The rest is in the plugins' FileSystemContract. */
class StoredFileTest {
    /** Its connections end early and silently, and its root lists a key that starts with a slash. */
    private static final class Unreliable implements FileStore {
        private final byte[] content = new byte[1_000_000];
        private final int bytesOfAConnection;

        Unreliable(int bytesOfAConnection) {
            this.bytesOfAConnection = bytesOfAConnection;
            new Random(1).nextBytes(content);
        }

        @Override
        public String address() {
            return "test://store";
        }

        @Override
        public Optional<Item> find(String path) {
            return Optional.of(new Item(path, false, content.length, Instant.EPOCH, "1"));
        }

        @Override
        public List<Item> list(String folder) {
            return List.of(Item.folder(""));
        }

        @Override
        public InputStream read(Item file, long from) {
            return new ByteArrayInputStream(content, (int) from, bytesOfAConnection);
        }

        @Override
        public Upload upload(String path) throws IOException {
            throw new IOException("read-only");
        }

        @Override
        public void createFolder(String path) throws IOException {
            throw new IOException("read-only");
        }

        @Override
        public void delete(Item item) throws IOException {
            throw new IOException("read-only");
        }

        @Override
        public String explain(Exception failure) {
            return failure.toString();
        }
    }

    @Test
    void readingGoesOnAfterABrokenConnection() throws IOException {
        Unreliable store = new Unreliable(300_000);
        try (InputStream content = new StoredFile(store, "a").read()) {
            assertThat(content.readAllBytes()).isEqualTo(store.content);
        }
    }

    @Test
    void aConnectionThatKeepsBreakingIsNotTheEndOfTheFile() throws IOException {
        try (InputStream content = new StoredFile(new Unreliable(10), "a").read()) {
            assertThatThrownBy(content::readAllBytes).hasMessage("test://store/a broke off after 10 of 1000000 bytes.");
        }
    }

    @Test
    void aFolderThatWouldHoldItselfIsRefused() {
        assertThatThrownBy(new StoredFile(new Unreliable(0), "")::children).hasMessageContaining("no address can name");
    }

    @Test
    void anAddressIsDecodedAndNormalised() {
        assertThat(StoreAddress.parse("HDFS://me:a%2Fb@host:8020//x/../a@b%25/"))
                .isEqualTo(new StoreAddress("hdfs", "me", "a/b", "host:8020", "a@b%"));
        assertThatThrownBy(() -> StoreAddress.parse("s3://bucket/../other")).hasMessageContaining("above the root");
    }
}
