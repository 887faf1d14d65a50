package dev.ladle.cli;

import dev.ladle.engine.Homes;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import dev.ladle.engine.xml.XmlFile;
import dev.ladle.repository.Repositories;
import dev.ladle.server.Limits;
import dev.ladle.server.ServerSettings;
import dev.ladle.server.carte.Sequences;
import dev.ladle.server.state.StateFolder;
import java.io.IOException;
import java.io.InputStream;
import java.net.Inet4Address;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jetty.util.security.Credential;

/** Carte's configuration file, as the settings of a server. */
record SlaveConfig(Element xml, Variables variables) {
    private static final String SHIPPED = "cluster";

    /** Settings that Ladle has no counterpart for, and what stands in their place. */
    private static final Map<String, String> UNSUPPORTED = new TreeMap<>(Map.of(
            "masters/slaveserver", "clustered runs go to Spark",
            "slaveserver/get_properties_from_master", "copy kettle.properties instead",
            "jetty_options", "Ladle sizes Jetty itself",
            "max_log_timeout_minutes", "a run's log is kept as long as the run is"));

    static SlaveConfig of(String host, String port) {
        return new SlaveConfig(
                Element.of("slave_config")
                        .withText("slaveserver/hostname", host)
                        .withText("slaveserver/port", port),
                Homes.variables());
    }

    static SlaveConfig read(String name) {
        try (InputStream in = Location.of(name).read()) {
            Element xml =
                    XmlFile.read(in.readNBytes(XmlFile.MOST_BYTES + 1), name).root();
            if (!xml.isNamed("slave_config")) {
                throw new LadleException(name + " starts with <" + xml.name() + ">, not <slave_config>.");
            }
            return new SlaveConfig(xml, Homes.variables());
        } catch (IOException e) {
            throw new LadleException("Cannot read " + name + ": " + LadleException.describe(e), e);
        }
    }

    ServerSettings.Listener listener() {
        Optional<ServerSettings.Tls> tls = xml.find("slaveserver/sslConfig").map(ssl -> {
            String storePassword = Passwords.resolve(ssl.text("keyStorePassword"), variables);
            return new ServerSettings.Tls(
                    Path.of(text("slaveserver/sslConfig/keyStore").orElse("")),
                    text("slaveserver/sslConfig/keyStoreType").orElse("JKS"),
                    storePassword,
                    ssl.text("keyPassword").isEmpty()
                            ? storePassword
                            : Passwords.resolve(ssl.text("keyPassword"), variables));
        });
        String host = text("slaveserver/network_interface")
                .map(SlaveConfig::addressOf)
                .or(() -> text("slaveserver/hostname"))
                .orElse(ServerSettings.Listener.LOOPBACK);
        return new ServerSettings.Listener(host, number("slaveserver/port", 80), tls);
    }

    /** What is set but has no effect goes to the notices. */
    ServerSettings settings(Consumer<String> notices) {
        UNSUPPORTED.forEach((path, instead) -> xml.find(path)
                .filter(tag -> !tag.children().isEmpty() || !tag.text().strip().matches("0?"))
                .ifPresent(_ -> notices.accept("<" + path + "> is not supported: " + instead + ".")));
        Limits usual = Limits.DEFAULT;
        int minutes = positive(
                number("object_timeout_minutes", 0),
                positive(
                        number(
                                "KETTLE_CARTE_OBJECT_TIMEOUT_MINUTES",
                                variables
                                        .get("KETTLE_CARTE_OBJECT_TIMEOUT_MINUTES")
                                        .orElse(""),
                                0),
                        (int) usual.finishedRunsKept().toMinutes()));
        ServerSettings.Listener listener = listener();
        return new ServerSettings(
                listener,
                Repositories.ofUser().open(text("repository/name").orElse(Repositories.DEFAULT)),
                // Several Cartes on one installation are common, and their ports tell them apart.
                StateFolder.named("carte-" + listener.port()),
                Serving.allowedFolders(List.of()),
                new Limits(
                        usual.requestBytes(),
                        usual.concurrentRuns(),
                        positive(number("max_log_lines", 0), usual.keptLogLines()),
                        usual.keptRuns(),
                        Duration.ofMinutes(minutes),
                        usual.stall()),
                accounts(notices),
                Sequences.read(xml));
    }

    private Map<String, String> accounts(Consumer<String> notices) {
        Map<String, String> accounts = new HashMap<>();
        String password = Passwords.resolve(xml.text("slaveserver/password"), variables);
        if (!password.isEmpty()) {
            // So that a password which happens to start like one of kettle.pwd's forms is still itself.
            accounts.put(text("slaveserver/username").orElse(""), Encr.forCarte(password));
        } else {
            Stream.of(Homes.kettle().resolve("kettle.pwd"), Path.of("pwd", "kettle.pwd"))
                    .filter(Files::isRegularFile)
                    .findFirst()
                    .ifPresent(file -> readPasswords(file, accounts));
        }
        if (accounts.entrySet()
                .removeIf(account -> account.getKey().equals(SHIPPED)
                        && Credential.getCredential(account.getValue()).check(SHIPPED))) {
            notices.accept(
                    "The account cluster/cluster is left out, since everyone knows it. Give it another password.");
        }
        return accounts;
    }

    private static void readPasswords(Path file, Map<String, String> accounts) {
        Properties lines = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            lines.load(in);
        } catch (IOException | IllegalArgumentException e) {
            throw new LadleException("Cannot read " + file + ": " + LadleException.describe(e), e);
        }
        for (String name : lines.stringPropertyNames()) {
            // Roles follow the comma, and mean nothing to Carte.
            String password = lines.getProperty(name, "").split(",", 2)[0].strip();
            if (!password.isEmpty()) {
                accounts.put(name, password);
            }
        }
    }

    private static String addressOf(String card) {
        try {
            return Stream.ofNullable(NetworkInterface.getByName(card))
                    .flatMap(NetworkInterface::inetAddresses)
                    .filter(Inet4Address.class::isInstance)
                    .findFirst()
                    .orElseThrow(() -> new LadleException("The network interface " + card + " has no address here."))
                    .getHostAddress();
        } catch (SocketException e) {
            throw new LadleException("Cannot read the network interface " + card + ": " + e.getMessage(), e);
        }
    }

    private Optional<String> text(String path) {
        return Optional.of(variables.expand(xml.text(path)).strip()).filter(text -> !text.isEmpty());
    }

    private int number(String path, int ifBlank) {
        return number("<" + path + ">", xml.text(path), ifBlank);
    }

    private int number(String what, String setting, int ifBlank) {
        return Math.clamp(variables.wholeNumber(what, setting, ifBlank), -1, Integer.MAX_VALUE);
    }

    private static int positive(int number, int otherwise) {
        return number > 0 ? number : otherwise;
    }
}
