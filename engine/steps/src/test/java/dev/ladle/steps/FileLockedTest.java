package dev.ladle.steps;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileLockedTest {
    @Test
    void aFileThatIsHeldIsLocked(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("held");
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                var _ = channel.lock()) {
            Trial trial = new Trial(
                    "FileLocked", "<filenamefield>s</filenamefield><resultfieldname>locked</resultfieldname>");
            assertThat(trial.input("s:String", file.toString()).rows()).containsExactly(file + " | true");
        }
    }
}
