package dev.ladle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.remote.RunState;
import dev.ladle.engine.remote.RunStatus;
import dev.ladle.engine.remote.ServerLink;
import dev.ladle.engine.web.Urls.Pair;
import dev.ladle.engine.web.WebOptions;
import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Session;
import dev.ladle.repository.remote.ServerRepository;
import dev.ladle.repository.store.StoreFile;
import dev.ladle.server.state.StateFolder;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The server as its administrator starts it: a process of its own, with its own home. */
class ServeTest {
    private static final Pattern ADDRESS = Pattern.compile("https?://\\S+?(?=/kettle)");

    @TempDir
    Path home;

    private final List<Process> started = new ArrayList<>();
    private final Map<String, String> environment = new HashMap<>();

    private record Server(Process process, String greeting, String address) {
        ServerLink as(String user, String password) {
            return ServerLink.to(address, user, password);
        }
    }

    @AfterEach
    void stop() {
        started.forEach(process -> process.destroyForcibly().onExit().join());
    }

    @Test
    void thePasswordIsShownOnceAndAccountsAreManagedWhileItRuns() throws IOException {
        Server first = serve("serve", "--port", "0");
        assertThat(first.address).startsWith("http://127.0.0.1:");
        String password = first.greeting.lines().findFirst().orElseThrow().replaceFirst(".*only now: ", "");
        assertThat(output("serve", "--port", "0")).contains("Another server is using");

        environment.put("LADLE_PASSWORD", password);
        assertThat(output("repository", "connect", "Live", first.address, "--user", "admin"))
                .contains(first.address);
        environment.put("LADLE_PASSWORD", "ana's password");
        assertThat(output("account", "add", "ana", "--upload")).isEmpty();
        assertThat(output("account", "-r", "Live", "grant", "ana", "write", "/sales/load.ktr"))
                .isEmpty();
        first.process.destroyForcibly().onExit().join();

        Server second = serve("serve", "--port", "0");
        assertThat(second.greeting).doesNotContain("password");
        assertThat(output("account", "list").lines())
                .containsExactly("user admin, administrator", "user ana, may upload", "  write /sales/load.ktr");
        assertThat(second.as("ana", "ana's password").get("repository/about").text("history"))
                .isEqualTo("Y");
    }

    @Test
    @Tag("slow")
    void aFileIsRunOnAServerByItsAddressOrItsName() throws IOException {
        environment.put("LADLE_ADMIN_PASSWORD", "admin's password");
        environment.put("LADLE_PASSWORD", "admin's password");
        Server server = serve("serve", "--port", "0");
        Path file = home.resolve("far.kjb");
        KettleFiles.save(
                job("<type>WRITE_TO_LOG</type><logmessage>from afar</logmessage><loglevel>Basic</loglevel>"), file);

        assertThat(output("run", file.toString(), "--server", server.address, "--user", "admin"))
                .contains("Sent to " + server.address, "from afar");
        assertThat(output("repository", "connect", "Live", server.address, "--user", "admin"))
                .contains(server.address);
        assertThat(output("run", file.toString(), "--server", "Live", "--send", "flow"))
                .contains("from afar");
    }

    @Test
    @Tag("slow")
    void afterAKillAllIsWholeAndTheRunsThatWereGoingAreMarked() throws IOException {
        environment.put("LADLE_ADMIN_PASSWORD", "admin's password");
        environment.put("LADLE_PASSWORD", "ana's password");
        Server first = serve("serve", "--port", "0");
        Document quick =
                repository(first).save(job("<type>SUCCESS</type>"), ItemPath.of(ItemKind.JOB, "/etl/quick"), "");
        repository(first)
                .save(
                        job("<type>DELAY</type><maximumTimeout>600</maximumTimeout>"),
                        ItemPath.of(ItemKind.JOB, "/etl/slow"),
                        "");
        assertThat(output("account", "add", "ana")).isEmpty();
        assertThat(output("schedule", "add", "/etl/quick", "* * * * * ?", "--owner", "ana"))
                .contains("ana may not execute");
        assertThat(output("account", "grant", "ana", "execute", "/etl")).isEmpty();
        String schedule = output("schedule", "add", "/etl/quick", "* * * * * ?", "--owner", "ana", "--zone", "UTC")
                .strip();
        ServerLink before = first.as("ana", "ana's password");
        String done = before.get("runJob", new Pair("job", "/etl/quick")).text("id");
        String going = before.get("runJob", new Pair("job", "/etl/slow")).text("id");
        RunStatus finished =
                until(() -> status(before, done), run -> run.state().isFinal());
        StoreFile history = new StateFolder(stateFolder()).runs();
        until(
                () -> history.reading(sql ->
                        sql.number("SELECT 1 FROM log_line WHERE run = ? AND text LIKE 'Starting entry%'", going)),
                Optional::isPresent);

        first.process.destroyForcibly().onExit().join();
        Server second = serve("serve", "--port", "0");

        ServerLink after = second.as("ana", "ana's password");
        assertThat(status(after, done).toXml()).isEqualTo(finished.toXml());
        RunStatus interrupted = status(after, going);
        assertThat(interrupted.state()).isEqualTo(RunState.STOPPED_WITH_ERRORS);
        assertThat(interrupted.error()).startsWith("Interrupted");
        assertThat(interrupted.log().text()).contains("Starting entry [work]");
        assertThat(repository(second).open(ItemPath.of(ItemKind.JOB, "/etl/quick")))
                .isEqualTo(quick);
        Supplier<String> lastRun =
                () -> after.get("listSchedules", new Pair("xml", "Y")).text("schedule/last_run");
        String atRestart = lastRun.get();
        String fired = until(lastRun, id -> !id.equals(atRestart));
        assertThat(until(() -> status(after, fired), run -> run.state().isFinal())
                        .state())
                .isEqualTo(RunState.FINISHED);
        assertThat(output("schedule", "disable", schedule)).isEmpty();
        assertThat(output("schedule", "list"))
                .startsWith(schedule + "  /etl/quick at '* * * * * ?' in UTC as ana, disabled");
        assertThat(output("schedule", "remove", schedule)).isEmpty();
        assertThat(lastRun.get()).isEmpty();
    }

    @Test
    void carteTakesItsAccountsButNeverTheShippedOne() throws IOException {
        Files.writeString(Files.createDirectories(home.resolve(".kettle")).resolve("kettle.pwd"), """
                # As Kettle ships it, and two more.
                cluster: OBF:1v8w1uh21z7k1ym71z7i1ugo1v9q
                plain: two words, role
                hidden: %s
                """.formatted(
                        Encr.forCarte("sesame")));
        Server server = serve("carte", "127.0.0.1", "0");
        assertThat(server.greeting).contains("cluster/cluster is left out").doesNotContain("first account");
        assertThatThrownBy(() -> server.as("cluster", "cluster").get("accounts/list"))
                .hasMessageContaining("does not take");
        assertThat(server.as("plain", "two words").get("accounts/list").name()).isEqualTo("principals");
        assertThat(server.as("hidden", "sesame").get("accounts/list").name()).isEqualTo("principals");
    }

    @Test
    void aSlaveConfigGivesTheAccountAndTurnsHttpsOn() throws Exception {
        Path keys = home.resolve("keys.jks");
        List<String> keytool = new ArrayList<>(List.of(javaTool("keytool"), "-keystore", keys.toString()));
        keytool.addAll(List.of(
                "-genkeypair -keyalg EC -storetype JKS -storepass store1 -keypass key123 -dname CN=here -ext san=ip:127.0.0.1"
                        .split(" ", -1)));
        assertThat(new ProcessBuilder(keytool).start().waitFor()).isZero();
        Path config = Files.writeString(home.resolve("carte.xml"), """
                <slave_config>
                  <slaveserver><hostname>127.0.0.1</hostname><port>0</port><username>etl</username><password>%s</password>
                    <sslConfig><keyStore>%s</keyStore><keyStorePassword>store1</keyStorePassword><keyPassword>key123</keyPassword></sslConfig>
                  </slaveserver>
                  <jetty_options><acceptors>2</acceptors></jetty_options>
                  <max_log_timeout_minutes>0</max_log_timeout_minutes>
                </slave_config>""".formatted(Passwords.obfuscate("MD5:odd"), keys));
        Server server = serve("carte", config.toString());
        assertThat(server.greeting)
                .contains("<jetty_options> is not supported", "https://")
                .doesNotContain("max_log");

        ServerLink untrusting = server.as("etl", "MD5:odd");
        assertThatThrownBy(() -> untrusting.get("accounts/list")).hasMessageContaining("no trusted connection");
        TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
        trust.init(KeyStore.getInstance(keys.toFile(), "store1".toCharArray()));
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(null, trust.getTrustManagers(), null);
        ServerLink link = new ServerLink(untrusting.base(), "etl", "MD5:odd", () -> new WebOptions().tls(tls));
        assertThat(link.get("accounts/list").name()).isEqualTo("principals");
    }

    private static Session repository(Server server) {
        return Session.of(new ServerRepository("Live", server.as("admin", "admin's password"), true));
    }

    private static Document job(String entry) {
        return KettleFiles.parse("""
                <job><name>job</name>
                  <entries><entry><name>START</name><type>SPECIAL</type><start>Y</start></entry><entry><name>work</name>%s</entry></entries>
                  <hops><hop><from>START</from><to>work</to><enabled>Y</enabled><unconditional>Y</unconditional></hop></hops>
                </job>""".formatted(entry));
    }

    private static RunStatus status(ServerLink server, String id) {
        return RunStatus.read(server.get("jobStatus", new Pair("xml", "Y"), new Pair("id", id)));
    }

    private static <T> T until(Supplier<T> look, Predicate<T> wanted) {
        return Stream.generate(() -> {
                    LockSupport.parkNanos(50_000_000);
                    return look.get();
                })
                .limit(1000)
                .filter(wanted)
                .findFirst()
                .orElseThrow();
    }

    private Path stateFolder() throws IOException {
        try (Stream<Path> folders = Files.list(home.resolve("servers"))) {
            return folders.findFirst().orElseThrow();
        }
    }

    private Server serve(String... arguments) throws IOException {
        Process process = start(arguments);
        BufferedReader lines = process.inputReader(UTF_8);
        StringBuilder greeting = new StringBuilder();
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            greeting.append(line).append('\n');
            Matcher address = ADDRESS.matcher(line);
            if (address.find()) {
                return new Server(process, greeting.toString(), address.group());
            }
        }
        throw new AssertionError("The server did not start:\n" + greeting);
    }

    private String output(String... arguments) throws IOException {
        return new String(start(arguments).getInputStream().readAllBytes(), UTF_8);
    }

    private Process start(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                javaTool("java"),
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                "-Dladle.passwordRounds=100",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().putAll(environment);
        builder.environment().putAll(Map.of("LADLE_HOME", home.toString(), "KETTLE_HOME", home.toString()));
        Process process = builder.start();
        started.add(process);
        return process;
    }

    private static String javaTool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }
}
