package dev.ladle.cli;

import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        name = "completion",
        description = "Prints a script that lets bash and zsh complete commands and options.",
        footer = "%nExample:%n  source <(ladle completion)")
final class CompletionCommand implements Callable<Integer> {
    private final CommandLine ladle;

    CompletionCommand(CommandLine ladle) {
        this.ladle = ladle;
    }

    @Override
    public Integer call() {
        ladle.getOut().println(AutoComplete.bash(ladle.getCommandName(), ladle));
        return Exit.OK;
    }
}
