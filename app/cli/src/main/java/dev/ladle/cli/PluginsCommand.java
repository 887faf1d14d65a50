package dev.ladle.cli;

import dev.ladle.engine.entry.EntryLibrary;
import dev.ladle.engine.entry.EntryType;
import dev.ladle.engine.file.FileProvider;
import dev.ladle.engine.plugin.OfficialPlugin;
import dev.ladle.engine.plugin.Plugin;
import dev.ladle.engine.plugin.Plugins;
import dev.ladle.engine.settings.StepType;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.StepLibrary;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "plugins", description = "Lists the plugins and what they give. It exits with 1 if one is broken.")
final class PluginsCommand implements Callable<Integer> {
    @Option(names = "--build", paramLabel = "NAME", description = "In a checkout, first builds an official plugin.")
    List<String> toBuild = List.of();

    private final Terminal terminal;

    PluginsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Plugins plugins = Plugins.installed();
        for (String name : toBuild) {
            if (plugins.named(name).isEmpty()) {
                throw new Refusal(Exit.USAGE, "There is no source of a plugin '" + name + "' here.");
            }
        }
        List<Plugin> all = plugins.all();
        all.forEach(this::describe);
        if (all.isEmpty()) {
            terminal.print("There are no plugins. Put them in " + plugins.userFolder() + ".");
        }
        for (OfficialPlugin official : plugins.official()) {
            if (all.stream().noneMatch(plugin -> plugin.name().equals(official.name()))) {
                terminal.print(official.name() + "  (not here) " + official.purpose());
                line("to get it", plugins.howToGet(official));
            }
        }
        return plugins.problems().isEmpty() ? Exit.OK : Exit.FAILED;
    }

    private void describe(Plugin plugin) {
        terminal.print(plugin.name() + "  " + plugin.path());
        for (StepType step : plugin.steps()) {
            line(
                    "step",
                    step.id() + ": " + step.title()
                            + ifHidden(step, StepTypes.installed().find(step.id())));
        }
        for (EntryType entry : plugin.entries()) {
            String id = entry.declaration().id();
            line("job entry", id + ": " + entry.declaration().title() + ifHidden(entry, EntryType.find(id)));
        }
        plugin.schemes().forEach(scheme -> line("files", scheme + "://"));
        List<String> services = plugin.serviceNames();
        List<String> shown =
                List.of(StepLibrary.class.getName(), EntryLibrary.class.getName(), FileProvider.class.getName());
        services.stream().filter(name -> !shown.contains(name)).forEach(name -> line("service", name));
        plugin.problem().ifPresentOrElse(problem -> line("broken", problem), () -> {
            if (services.isEmpty()) {
                line("nothing", "Its jars list none of Ladle's services in META-INF/services.");
            }
        });
    }

    private static <T> String ifHidden(T type, Optional<T> inUse) {
        return inUse.equals(Optional.of(type)) ? "" : " (not used: Ladle or an earlier plugin has this id)";
    }

    private void line(String label, String text) {
        terminal.print(String.format("  %-11s%s", label, text));
    }
}
