package dev.ladle.engine.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.file.FileProvider;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.StepLibrary;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.variable.Variables;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Semaphore;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.xml.stream.XMLInputFactory;
import org.codehaus.stax2.validation.XMLValidationSchemaFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class PluginsTest {
    @TempDir
    Path home;

    @TempDir
    Path installation;

    public static final class Nowhere implements FileProvider {
        @Override
        public List<String> schemes() {
            return List.of("nowhere");
        }

        @Override
        public Location locate(String url, Variables variables) {
            return Location.of(Path.of("nowhere"));
        }
    }

    public static final class Undeclared implements StepLibrary {
        @Override
        public List<Class<? extends StepSettings>> steps() {
            return List.of(StepSettings.class);
        }
    }

    public interface ClusterRunner {}

    public static final class Runner implements ClusterRunner {}

    @Test
    void brokenPluginsAreReportedAndTheRestWork() throws IOException {
        Files.writeString(Files.createDirectories(home.resolve("plugins")).resolve("a-damaged.jar"), "not a zip");
        provide(home, "b-lost.jar", StepLibrary.class, "com.example.Lost");
        provide(home, "c-undeclared/lib/one.jar", StepLibrary.class, Undeclared.class.getName());
        provide(installation, "d-sound/one.jar", FileProvider.class, Nowhere.class.getName());
        Plugins plugins = plugins();

        assertThat(withScheme(plugins, "nowhere")).contains("d-sound");
        assertThat(plugins.problems())
                .satisfiesExactly(
                        problem -> assertThat(problem).contains("a-damaged.jar is not a readable jar"),
                        problem -> assertThat(problem).contains("b-lost.jar", "com.example.Lost"),
                        problem -> assertThat(problem).contains("c-undeclared", "not annotated with @Step"));
        assertThat(plugins.advice(List.of(Need.step("Lost")))).contains("b-lost.jar cannot be loaded");
    }

    @Test
    void aPluginThatIsNotNeededIsNotOpened() throws IOException {
        provide(home, "first.jar", FileProvider.class, Nowhere.class.getName());
        provide(home, "azure.jar", StepLibrary.class, "com.example.Lost");
        Plugins plugins = plugins();

        assertThat(withScheme(plugins, "nowhere")).contains("first");
        assertThat(plugins.problems()).isEmpty();
        assertThat(plugins.verify()).hasSize(1);
    }

    @Test
    void theUsersPluginHidesTheInstallations() throws IOException {
        provide(home, "same.jar", FileProvider.class, Nowhere.class.getName());
        provide(installation, "same/one.jar", FileProvider.class, Nowhere.class.getName());
        assertThat(plugins().all()).extracting(Plugin::path).containsExactly(home.resolve("plugins/same.jar"));
    }

    @Test
    void aServiceIsFoundOrItsPluginIsNamed() throws IOException {
        assertThatThrownBy(() -> plugins().service(ClusterRunner.class))
                .hasMessageContainingAll(
                        "needs the spark plugin", home.resolve("plugins").toString());
        provide(home, "spark/one.jar", ClusterRunner.class, Runner.class.getName());
        assertThat(plugins().service(ClusterRunner.class)).isInstanceOf(Runner.class);
    }

    @Test
    void ownLibrariesComeFirstButNeverTheJdkOrLadle() throws Exception {
        Class<?> library = XMLValidationSchemaFactory.class;
        Path jar = jar(
                home.resolve("own.jar"),
                Map.of(
                        fileOf(library), bytesOf(library),
                        fileOf(XMLInputFactory.class), bytesOf(XMLInputFactory.class),
                        fileOf(Location.class), bytesOf(Location.class)));
        try (PluginLoader loader = new PluginLoader(
                "own", new URL[] {jar.toUri().toURL()}, getClass().getClassLoader())) {
            assertThat(loader.loadClass(library.getName()).getClassLoader()).isSameAs(loader);
            assertThat(loader.loadClass(XMLInputFactory.class.getName())).isSameAs(XMLInputFactory.class);
            assertThat(loader.loadClass(Location.class.getName())).isSameAs(Location.class);
            assertThat(loader.getResource(fileOf(library)).toString()).contains("own.jar");
            assertThat(Collections.list(loader.getResources(fileOf(library)))).hasSize(2);
        }
    }

    @Test
    void aCheckoutBuildsOnFirstUseButNotForACheck() throws IOException {
        Path module = Files.createDirectories(installation.resolve("engine/plugins/s3"));
        Files.createFile(module.resolve("pom.xml"));
        Path jar = provide(installation.resolve("made"), "s3.jar", FileProvider.class, Nowhere.class.getName());
        Files.writeString(
                Files.createDirectories(installation.resolve("tools")).resolve("build-plugin"),
                "[ $1 = s3 ] && mkdir -p '%1$s' && cp '%2$s' '%1$s'"
                        .formatted(module.resolve("target/plugins/s3"), jar));
        Plugins checking = plugins();
        checking.buildNothingNew();

        assertThat(checking.find(Need.scheme("s3"), Optional::of)).isEmpty();
        assertThat(checking.advice(Need.scheme("s3")).orElseThrow()).contains("needs the s3 plugin", "--build s3");
        assertThat(checking.official()).extracting(OfficialPlugin::name).containsExactly("s3");
        assertThat(plugins().find(Need.scheme("S3"), Optional::of).orElseThrow().schemes())
                .containsExactly("nowhere");
    }

    @Test
    @Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void askingTheScriptNeedsNoThreadOfTheCommonPool() throws IOException {
        Files.createDirectories(installation.resolve("engine/plugins/s3/target/plugins/s3"));
        Files.writeString(Files.createDirectories(installation.resolve("tools")).resolve("build-plugin"), "sleep 0.2");
        Semaphore done = new Semaphore(0);
        int threads = ForkJoinPool.getCommonPoolParallelism();
        for (int i = 0; i < threads; i++) {
            ForkJoinPool.commonPool().execute(done::acquireUninterruptibly);
        }
        try {
            assertThat(Checkout.at(installation).orElseThrow().atHand("s3")).isPresent();
        } finally {
            done.release(threads);
        }
    }

    private Plugins plugins() {
        return Plugins.in(home, Optional.of(installation));
    }

    private static Optional<String> withScheme(Plugins plugins, String scheme) {
        return plugins.find(
                Need.scheme(scheme),
                plugin -> plugin.schemes().contains(scheme) ? Optional.of(plugin.name()) : Optional.empty());
    }

    private static Path provide(Path folder, String jar, Class<?> service, String provider) throws IOException {
        return jar(
                folder.resolve("plugins").resolve(jar),
                Map.of(PluginLoader.SERVICES + service.getName(), provider.getBytes(UTF_8)));
    }

    private static Path jar(Path file, Map<String, byte[]> entries) throws IOException {
        Files.createDirectories(file.getParent());
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return file;
    }

    private static String fileOf(Class<?> type) {
        return type.getName().replace('.', '/') + ".class";
    }

    private static byte[] bytesOf(Class<?> type) throws IOException {
        try (var in = type.getResourceAsStream("/" + fileOf(type))) {
            return in.readAllBytes();
        }
    }
}
