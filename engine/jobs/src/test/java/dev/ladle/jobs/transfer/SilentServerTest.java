package dev.ladle.jobs.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.call.Result;
import dev.ladle.jobs.EntryTestBase;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SilentServerTest extends EntryTestBase {
    @ParameterizedTest
    @Timeout(value = 45, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    @CsvSource({
        "SFTP, servername=127.0.0.1 serverport=PORT username=ann targetdirectory=.",
        "FTP, servername=127.0.0.1 port=PORT username=ann targetdirectory=.",
        "MAIL, server=127.0.0.1 port=PORT replyto=a@example.org destination=b@example.org",
        "GET_POP, servername=127.0.0.1 sslport=PORT username=ann outputdirectory=."
    })
    void theEntrysTimeOutEndsTheWait(String type, String settings) throws IOException {
        try (ServerSocket silent = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
            String limit = "<attributes><group><name>Ladle</name><attribute>" + tags("key=timeout", "value=1")
                    + "</attribute></group></attributes>";
            Result result = run(
                    type,
                    tags(settings.replace("PORT", "" + silent.getLocalPort()).split(" ", -1)) + limit);
            assertThat(result.success()).isFalse();
            assertThat(log).containsIgnoringCase("time");
        }
    }
}
