package dev.ladle.bench.steps;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TimeZone;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.file.PathUtils;

/** The cases of {@code cases.xml}, which explains its tags, and the web server that some of them call. */
public final class GeneratedCases implements AutoCloseable {
    @SuppressWarnings("InlineFormatString") // Too long to read in its place.
    private static final String FLOW = """
            <transformation><info><name>bench</name></info>%s<order>%s</order>
            <step><name>rows</name><type>Dummy</type></step><step><name>bad</name><type>Dummy</type></step>
            <step><name>step</name>%s</step><step_error_handling>%s</step_error_handling></transformation>""";

    private static final String HOP = "<hop><from>%s</from><to>%s</to><enabled>Y</enabled></hop>";
    private static final String ERROR_HOP = """
            <error><source_step>step</source_step><target_step>bad</target_step><is_enabled>Y</is_enabled>
            <descriptions_valuename>why</descriptions_valuename></error>""";
    private static final Pattern EACH_FIELD = Pattern.compile("<each/>|<each>(.*?)</each>", Pattern.DOTALL);
    private static final int MOST_VALUES_IN_A_FILE = 1 << 19;

    /** Reading a file takes more code, which the JIT needs longer for. */
    private static final int TIME_FACTOR_OF_INPUTS = 4;

    private final Element root;
    private final HttpServer server;

    public GeneratedCases() throws IOException {
        root = Element.parse(IOUtils.resourceToString("/dev/ladle/bench/steps/cases.xml", UTF_8));
        System.setProperty("sun.net.httpserver.nodelay", "true");
        server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0, "/", exchange -> {
            try (exchange) {
                exchange.sendResponseHeaders(200, 2);
                exchange.getResponseBody().write("ok".getBytes(UTF_8));
            }
        });
        server.start();
    }

    public List<Case> all() {
        return root.all("case").stream().map(this::toCase).toList();
    }

    /** The step types that are not run, with the reasons. */
    public Map<String, String> leftOut() {
        Map<String, String> reasons = new HashMap<>();
        for (Element group : root.all("left-out")) {
            group.all("type").forEach(type -> reasons.put(type.text(), group.text("reason")));
        }
        return reasons;
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private Case toCase(Element spec) {
        String name = spec.text("step/type") + "/" + spec.text("title");
        return new Case(name, true, (folder, time) -> {
            TimeZone usual = TimeZone.getDefault();
            try {
                spec.find("zone").ifPresent(zone -> TimeZone.setDefault(TimeZone.getTimeZone(zone.text())));
                return measure(spec, name, folder, isFed(spec) ? time : time.multipliedBy(TIME_FACTOR_OF_INPUTS));
            } finally {
                TimeZone.setDefault(usual);
            }
        });
    }

    private Figure measure(Element spec, String name, Path folder, Duration time) throws IOException {
        Variables variables = Variables.NONE
                .with("user.dir", folder.toString())
                .with("java.io.tmpdir", folder.toString())
                .with("URL", "http://127.0.0.1:" + server.getAddress().getPort() + "/")
                .with("PORT", spec.find("server").map(GeneratedCases::port).orElse(""));
        for (Element file : spec.all("file")) {
            Files.writeString(folder.resolve(file.text("name")), file.text("text"));
        }
        List<Element> constants = spec.find("constants").map(Element::children).orElse(List.of()).stream()
                .map(constant -> constant.withText(variables.expand(constant.text())))
                .toList();
        Batch narrow = Orders.widened(
                Orders.of(spec.find("rows").map(Element::text).orElse(Orders.USUAL_FIELDS), constants),
                spec.number("extra", 0));
        boolean hasTarget = StepTypes.installed()
                        .read(flow(spec, "step", narrow.schema(), true).steps().getLast())
                        .orElseThrow()
                        .traits()
                        .equals(Traits.ROW_BY_ROW)
                && isFed(spec);
        return Figure.of(
                name,
                hasTarget,
                trial(spec, narrow, variables, folder.resolve("narrow")),
                trial(spec, Orders.widened(narrow), variables, folder.resolve("wide")),
                time);
    }

    private static String port(Element server) {
        String port = System.getenv("LADLE_TEST_" + server.text().toUpperCase(Locale.ROOT) + "_PORT");
        if (port == null) {
            throw new LadleException("needs " + server.text() + ": eval \"$(tools/servers start)\"");
        }
        return port;
    }

    private static boolean isFed(Element spec) {
        return spec.find("written-by").isEmpty() && spec.find("source").isEmpty();
    }

    private Trial trial(Element spec, Batch batch, Variables variables, Path folder) {
        Plan plan = Plan.of(flow(spec, "step", batch.schema(), isFed(spec)));
        RunOptions options = RunOptions.defaults().logging(LogLevel.BASIC, _ -> {});
        if (isFed(spec)) {
            return Trial.feeding(plan, options.variables(variables), "rows", List.of(batch));
        }
        Map<Integer, Long> fileBytes = new HashMap<>();
        return wanted -> {
            int rows = Math.min(wanted, MOST_VALUES_IN_A_FILE / batch.schema().size());
            Path own = folder.resolve(Integer.toString(rows));
            RunOptions sized = options.variables(
                    variables.with("ROWS", Integer.toString(rows)).with("FILE", own + "/rows"));
            return Usage.of(
                    plan, sized, rows, fileBytes.computeIfAbsent(rows, _ -> write(spec, batch, rows, sized, own)));
        };
    }

    /** Makes what an input step is to read, and gives its size. */
    private long write(Element spec, Batch batch, int rows, RunOptions options, Path folder) {
        try {
            Files.createDirectories(folder);
            if (spec.find("written-by").isPresent()) {
                Plan writing = Plan.of(flow(spec, "written-by", batch.schema(), true));
                var _ = Usage.of(writing, options.replacing("rows", Trial.feed(List.of(batch), rows)), rows, 0);
            }
            return PathUtils.sizeOfDirectory(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Transformation flow(Element spec, String step, Schema fields, boolean fed) {
        boolean rejects = step.equals("step") && spec.find("error-hop").isPresent();
        String settings = EACH_FIELD
                .matcher(settings(spec.find(step).orElseThrow()))
                .replaceAll(each -> Matcher.quoteReplacement(fieldList(fields, Objects.toString(each.group(1), ""))));
        return Transformation.parse(FLOW.formatted(
                root.find("connection").orElseThrow().source(),
                (fed ? HOP.formatted("rows", "step") : "") + (rejects ? HOP.formatted("step", "bad") : ""),
                settings,
                rejects ? ERROR_HOP : ""));
    }

    /** A step's own tags, and after them those that all steps of its type have here. */
    private String settings(Element step) {
        Stream<Element> usual = root.all("usual").stream()
                .filter(each ->
                        each.all("type").stream().anyMatch(type -> type.text().equals(step.text("type"))))
                .flatMap(each -> each.children().stream())
                .filter(tag -> step.find(tag.name()).isEmpty());
        return Stream.concat(step.children().stream(), usual)
                .map(Element::source)
                .collect(Collectors.joining());
    }

    private static String fieldList(Schema fields, String moreTags) {
        return fields.fields().stream()
                .map(field -> "<field><name>%s</name><type>%s</type><format>%s</format>%s</field>"
                        .formatted(
                                field.name(),
                                field.type().code(),
                                field.format().mask(),
                                moreTags.replace("{name}", field.name())))
                .collect(Collectors.joining());
    }
}
