package dev.ladle.server.schedule;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.remote.ExecutionConfiguration;
import dev.ladle.engine.remote.ServerLink;
import dev.ladle.engine.slave.ServerRun;
import dev.ladle.engine.web.Urls.Pair;
import dev.ladle.engine.xml.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The other end of {@link Scheduling}: the schedules of a server that an account may see, over HTTP. */
public record RemoteSchedules(ServerLink server) {
    private static final Set<String> RESERVED = Set.of("id", "job", "cron", "zone", "level", "enabled", "xml");

    /**
     * What can be set of a schedule.
     *
     * @param zone empty for the server's
     * @param values in a listing, those that look secret are masked
     */
    public record Settings(
            String job, String cron, String zone, LogLevel level, boolean enabled, Map<String, String> values) {}

    /** The times are as the server spells them, or empty. The problem is why its last firing started no run. */
    public record Listed(String id, String owner, Settings settings, String next, String last, String problem) {}

    public List<Listed> all() {
        return server.get("listSchedules", ServerRun.XML).children().stream()
                .map(RemoteSchedules::read)
                .toList();
    }

    public void add(Settings settings) {
        send("addSchedule", new ArrayList<>(), settings, settings.values());
    }

    /** A value that is as it was listed is not sent, so a masked one stays what it is. */
    public void change(Listed old, Settings settings) {
        Map<String, String> changed = new HashMap<>(settings.values());
        old.settings().values().forEach((name, value) -> {
            if (!changed.remove(name, value)) {
                changed.putIfAbsent(name, "");
            }
        });
        send("changeSchedule", new ArrayList<>(List.of(new Pair("id", old.id()))), settings, changed);
    }

    public void remove(String id) {
        server.get("removeSchedule", new Pair("id", id), ServerRun.XML);
    }

    private void send(String endpoint, List<Pair> fields, Settings settings, Map<String, String> values) {
        fields.addAll(List.of(
                ServerRun.XML,
                new Pair("job", settings.job()),
                new Pair("cron", settings.cron()),
                new Pair("level", settings.level().code()),
                new Pair("enabled", settings.enabled() ? "Y" : "N")));
        if (!settings.zone().isEmpty()) {
            fields.add(new Pair("zone", settings.zone()));
        }
        values.forEach((name, value) -> {
            if (RESERVED.contains(name)) {
                throw new LadleException("A schedule cannot have a value named '" + name + "'.");
            }
            fields.add(new Pair(name, value));
        });
        server.submit(endpoint, fields);
    }

    private static Listed read(Element xml) {
        Map<String, String> values = new TreeMap<>();
        xml.all("parameters/parameter").forEach(value -> values.put(value.text("name"), value.text("value")));
        return new Listed(
                xml.text("id"),
                xml.text("owner"),
                new Settings(
                        xml.text("job"),
                        xml.text("cron"),
                        xml.text("zone"),
                        ExecutionConfiguration.level(xml.text("level")),
                        xml.flag("enabled", false),
                        values),
                xml.text("next_time"),
                xml.text("last_time"),
                xml.text("problem"));
    }
}
