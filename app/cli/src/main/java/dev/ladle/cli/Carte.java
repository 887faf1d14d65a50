package dev.ladle.cli;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.remote.ServerLink;
import dev.ladle.engine.web.Urls.Pair;
import dev.ladle.server.ServerSettings;
import java.util.ArrayList;
import java.util.List;

/** {@code ladle carte}: the server, started and stopped with Carte's arguments. */
record Carte(Terminal terminal) {
    private static final String USAGE = """
            Usage: carte HOST PORT                            listens there
                   carte FILE                                 reads a slave_config
                   carte HOST PORT -s -u USER -p PASSWORD     stops that server
            Accounts come from the slave_config or from kettle.pwd; cluster/cluster is
            never one. Files run by their path must be under LADLE_ALLOWED_FOLDERS.""";

    int execute(List<String> words) {
        List<String> rest = new ArrayList<>(words);
        boolean stop = rest.removeAll(List.of("-s", "--stop"));
        String user = take(rest, "-u", "--userName");
        String password = take(rest, "-p", "--password");
        if (rest.isEmpty() || rest.size() > 2 || rest.stream().anyMatch(word -> word.startsWith("-"))) {
            terminal.print(USAGE);
            return Exit.FAILED;
        }
        try {
            SlaveConfig config = rest.size() == 1
                    ? SlaveConfig.read(rest.getFirst())
                    : SlaveConfig.of(rest.getFirst(), rest.getLast());
            return stop
                    ? stop(config.listener(), user, password)
                    : new Serving(terminal).untilStopped(config.settings(terminal::printError));
        } catch (LadleException e) {
            terminal.printError(LadleException.describe(e));
            return Exit.FAILED;
        }
    }

    private int stop(ServerSettings.Listener listener, String user, String password) {
        ServerLink server = ServerLink.to(listener.address().toString(), user, Passwords.reveal(password));
        server.get("stopCarte", new Pair("xml", "Y"));
        terminal.print("The server at " + server + " is stopping.");
        return Exit.OK;
    }

    /** Removes an option and its value from the words, and returns the value. */
    private static String take(List<String> words, String... names) {
        for (String name : names) {
            int at = words.indexOf(name);
            if (at >= 0 && at + 1 < words.size()) {
                words.remove(at);
                return words.remove(at);
            }
        }
        return "";
    }
}
