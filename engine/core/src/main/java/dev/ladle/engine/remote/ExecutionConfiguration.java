package dev.ladle.engine.remote;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.document.EntryId;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.xml.Element;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How a client wants a flow run on a server.
 *
 * @param previous the result that the flow is handed
 * @param batchId of the job above, if that passes it on
 * @param startAt a job's first entry, if not START
 * @param logTo a file on the server that gets a transformation's log as well
 */
public record ExecutionConfiguration(
        Map<String, String> parameters,
        Map<String, String> variables,
        List<String> arguments,
        LogLevel logLevel,
        boolean safeMode,
        Result previous,
        OptionalLong batchId,
        Optional<EntryId> startAt,
        Optional<LogTo> logTo) {
    /** Where a package holds it, also for a transformation. */
    public static final String ENTRY_IN_PACKAGE = "__job_execution_configuration__.xml";

    private static final String SUFFIX = "_execution_configuration";
    private static final Pattern POSITION = Pattern.compile("\\D*(\\d{1,3})");

    public record LogTo(String file, boolean append, boolean createFolder) {}

    public static ExecutionConfiguration of(
            Map<String, String> parameters, Map<String, String> variables, LogLevel logLevel) {
        return new ExecutionConfiguration(
                parameters,
                variables,
                List.of(),
                logLevel,
                false,
                Result.EMPTY,
                OptionalLong.empty(),
                Optional.empty(),
                Optional.empty());
    }

    /** As in Kettle, a level that is not known is Basic. */
    public static LogLevel level(String code) {
        return LogLevel.named(code).orElse(LogLevel.BASIC);
    }

    public Element toXml(FlowKind kind) {
        Map<String, String> named = new HashMap<>();
        for (int i = 0; i < arguments.size(); i++) {
            named.put("Argument " + (i + 1), arguments.get(i));
        }
        Tags tags = new Tags()
                .flag("exec_local", true)
                .flag("exec_remote", false)
                .add(pairsXml("parameter", parameters))
                .add(pairsXml("variable", variables))
                .add(pairsXml("argument", named))
                .flag("safe_mode", safeMode)
                .text("log_level", logLevel.code())
                .flag("clear_log", true);
        logTo.ifPresent(to -> tags.flag("log_file", true)
                .text("log_filename", to.file())
                .flag("log_file_append", to.append())
                .flag("create_parent_folder", to.createFolder()));
        startAt.ifPresent(entry -> tags.text("start_copy_name", entry.name()).number("start_copy_nr", entry.number()));
        batchId.ifPresent(id -> tags.number("passedBatchId", id));
        return tags.add(RemoteResult.of(previous).toXml()).in(tag(kind));
    }

    /** Refuses what Ladle cannot do. The choice of a server and the designer's own options mean nothing here. */
    public static ExecutionConfiguration read(Element xml) {
        if (!xml.name().endsWith(SUFFIX)) {
            throw new LadleException("A <" + xml.name() + "> is not an execution configuration.");
        }
        if (xml.flag("exec_cluster", false)) {
            throw new LadleException("Ladle does not support running on a cluster (exec_cluster).");
        }
        if (!xml.text("replay_date").isBlank()) {
            throw new LadleException(
                    "Ladle does not support replaying the failed lines of an earlier run (replay_date).");
        }
        return new ExecutionConfiguration(
                pairs(xml, "parameter"),
                pairs(xml, "variable"),
                arguments(pairs(xml, "argument")),
                level(xml.text("log_level")),
                xml.flag("safe_mode", false),
                xml.find(RemoteResult.TAG)
                        .map(RemoteResult::read)
                        .map(RemoteResult::result)
                        .orElse(Result.EMPTY),
                xml.text("passedBatchId").isBlank()
                        ? OptionalLong.empty()
                        : OptionalLong.of(Tags.numberIn(xml, "passedBatchId")),
                Optional.of(xml.text("start_copy_name"))
                        .filter(name -> !name.isEmpty())
                        .map(name -> new EntryId(name, xml.number("start_copy_nr", 0))),
                Optional.of(new LogTo(
                                xml.text("log_filename"),
                                xml.flag("log_file_append", false),
                                xml.flag("create_parent_folder", false)))
                        .filter(_ -> xml.flag("log_file", false)));
    }

    static String tag(FlowKind kind) {
        return kind.code() + SUFFIX;
    }

    private static Element pairsXml(String tag, Map<String, String> values) {
        List<Element> pairs = new ArrayList<>();
        new TreeMap<>(values)
                .forEach((name, value) ->
                        pairs.add(Element.of(tag, List.of(Element.of("name", name), Element.of("value", value)))));
        return Element.of(tag + "s", pairs);
    }

    private static Map<String, String> pairs(Element xml, String tag) {
        Map<String, String> values = new HashMap<>();
        xml.all(tag + "s/" + tag).forEach(pair -> values.put(pair.text("name"), pair.text("value")));
        values.remove("");
        return Map.copyOf(values);
    }

    /** Clients name them in several ways, each of which ends in the position. */
    private static List<String> arguments(Map<String, String> named) {
        List<String> values = new ArrayList<>();
        named.entrySet().stream()
                .sorted(Comparator.comparingInt((Map.Entry<String, String> argument) -> position(argument.getKey()))
                        .thenComparing(Map.Entry::getKey))
                .forEach(argument -> {
                    while (values.size() < position(argument.getKey()) - 1) {
                        values.add("");
                    }
                    values.add(argument.getValue());
                });
        return List.copyOf(values);
    }

    private static int position(String name) {
        Matcher number = POSITION.matcher(name);
        return number.matches() ? Integer.parseInt(Objects.requireNonNull(number.group(1))) : 0;
    }
}
