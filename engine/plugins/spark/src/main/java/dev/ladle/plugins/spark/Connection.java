package dev.ladle.plugins.spark;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.variable.Variables;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import java.util.stream.Collectors;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.Utils;

/**
 * What a Spark context is started with.
 *
 * @param settings the run's variables whose names are Spark's. No other variable gets into Spark's configuration.
 */
record Connection(String master, Map<String, String> settings) {
    private static final String SCHEME = "spark://";
    private static final String JAVA_OPTIONS = "spark.executor.extraJavaOptions";
    private static final Duration TO_REACH = Duration.ofSeconds(10);
    private static final Duration FOR_AN_EXECUTOR = Duration.ofMinutes(2);

    Connection(String master, Variables variables) {
        this(
                master,
                variables.all().entrySet().stream()
                        .filter(variable -> variable.getKey().startsWith("spark."))
                        .collect(Collectors.toMap(
                                Map.Entry::getKey, variable -> variables.expand(variable.getValue()))));
    }

    JavaSparkContext open() throws InterruptedException {
        boolean remote = master.startsWith(SCHEME);
        String address = (remote ? addressTowardsMaster() : InetAddress.getLoopbackAddress()).getHostAddress();
        // Spark would otherwise choose an interface itself, and prefers any to loopback.
        Utils.setCustomHostname(address);
        SparkConf conf = new SparkConf(false)
                .setAppName("Ladle")
                .set("spark.driver.host", address)
                .set("spark.ui.enabled", "false")
                // The engine's own budget takes 40% of each heap.
                .set("spark.memory.fraction", "0.25")
                .set("spark.executor.userClassPathFirst", Boolean.toString(remote));
        settings.forEach(conf::set);
        conf.setMaster(master).set(JAVA_OPTIONS, javaOptions() + " " + settings.getOrDefault(JAVA_OPTIONS, ""));
        JavaSparkContext spark = start(conf);
        if (remote) {
            boolean ready = false;
            try {
                ShippedJars.all().forEach(jar -> spark.addJar(jar.toUri().toString()));
                awaitExecutor(spark);
                ready = true;
            } finally {
                if (!ready) {
                    spark.stop();
                }
            }
        }
        return spark;
    }

    private JavaSparkContext start(SparkConf conf) {
        try {
            return new JavaSparkContext(conf);
        } catch (Exception e) {
            throw new LadleException("Spark did not start with " + master + ": " + Jobs.firstLine(e), e);
        }
    }

    /** Also fails at once for a master that is not there, which Spark would go on calling for a minute. */
    private InetAddress addressTowardsMaster() {
        String cause = "";
        for (String one : master.substring(SCHEME.length()).split(",", -1)) {
            int colon = one.lastIndexOf(':');
            try (Socket socket = new Socket()) {
                socket.connect(
                        new InetSocketAddress(one.substring(0, colon), Integer.parseInt(one.substring(colon + 1))),
                        (int) TO_REACH.toMillis());
                return socket.getLocalAddress();
            } catch (IOException | IllegalArgumentException e) {
                cause = LadleException.describe(e);
            }
        }
        throw new LadleException("Cannot reach the Spark master " + master + ": " + cause);
    }

    /** Dates and numbers must convert in a task as they do here. */
    private static String javaOptions() {
        Locale locale = Locale.getDefault();
        Locale formats = Locale.getDefault(Locale.Category.FORMAT);
        return String.join(
                " ",
                "--enable-native-access=ALL-UNNAMED",
                "-Duser.timezone=" + TimeZone.getDefault().getID(),
                "-Duser.language=" + locale.getLanguage(),
                "-Duser.country=" + locale.getCountry(),
                "-Duser.language.format=" + formats.getLanguage(),
                "-Duser.country.format=" + formats.getCountry());
    }

    private void awaitExecutor(JavaSparkContext spark) throws InterruptedException {
        long end = System.nanoTime() + FOR_AN_EXECUTOR.toNanos();
        // The driver is listed among them.
        while (spark.sc().statusTracker().getExecutorInfos().length < 2) {
            if (spark.sc().isStopped() || System.nanoTime() > end) {
                throw new LadleException(
                        "The Spark master " + master + " gave no executor. It needs a worker with a free"
                                + " core and spark.executor.memory to spare, on Spark " + spark.version() + " and Java "
                                + Runtime.version().feature() + ", that can reach this machine.");
            }
            Thread.sleep(100);
        }
    }
}
