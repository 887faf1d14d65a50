package dev.ladle.engine.slave;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.remote.ServerLink;
import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.web.WebOptions;
import dev.ladle.engine.xml.Element;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** A Ladle or Carte server that runs flows for others, as Kettle stores it. */
public record SlaveServer(
        @Setting(tag = "name", label = "Name", required = true, tab = "Service")
        String name,

        @Setting(tag = "hostname", label = "Host", kind = Kind.VARIABLE_TEXT, required = true)
        String host,

        @Setting(tag = "port", label = "Port", kind = Kind.VARIABLE_TEXT, initial = "8080")
        String port,

        @Setting(tag = "sslMode", label = "Use HTTPS") boolean secure,

        @Setting(tag = "username", label = "User", kind = Kind.VARIABLE_TEXT)
        String user,

        @Setting(tag = "password", label = "Password", kind = Kind.PASSWORD)
        String password,

        @Setting(
                tag = "webAppName",
                label = "Web application",
                kind = Kind.VARIABLE_TEXT,
                help = "Only for a Pentaho Server: usually pentaho.")
        String application,

        @Setting(tag = "proxy_hostname", label = "Proxy host", kind = Kind.VARIABLE_TEXT, tab = "Proxy")
        String proxyHost,

        @Setting(tag = "proxy_port", label = "Proxy port", kind = Kind.VARIABLE_TEXT)
        String proxyPort,

        @Setting(
                tag = "non_proxy_hosts",
                label = "No proxy for",
                kind = Kind.VARIABLE_TEXT,
                help = "A regular expression for the hosts that are reached directly.")
        String directHosts) {
    public static final String TAG = "slaveserver";

    public static SlaveServer read(Element element) {
        return Binding.read(SlaveServer.class, element);
    }

    /** Expands the settings and looks up the password. Nothing is connected yet. */
    public ServerLink link(Variables variables) {
        try {
            String machine = variables.expand(host).strip();
            ServerLink plain = ServerLink.to(
                    address(machine, variables), variables.expand(user), Passwords.resolve(password, variables));
            String proxy = variables.expand(proxyHost).strip();
            if (proxy.isEmpty() || machine.matches(variables.expand(directHosts))) {
                return plain;
            }
            long proxysPort = variables.wholeNumber("proxy port", proxyPort, 80);
            return new ServerLink(
                    plain.base(), plain.user(), plain.password(), () -> new WebOptions().proxy(proxy, proxysPort, ""));
        } catch (LadleException e) {
            throw new LadleException("Slave server '" + name + "': " + LadleException.describe(e), e);
        } catch (PatternSyntaxException e) {
            throw new LadleException(
                    "Slave server '" + name + "': the hosts with no proxy are no regular expression: "
                            + e.getDescription(),
                    e);
        }
    }

    private String address(String machine, Variables variables) {
        if (Stream.of(host, port, application, user, password, proxyHost)
                .flatMap(setting -> variables.expandToParts(setting).stream())
                .anyMatch(Variables.Part::fromQuery)) {
            throw new LadleException("a value that a client sent cannot choose a server or its account.");
        }
        if (machine.isEmpty() || machine.matches(".*[/?#@].*")) {
            throw new LadleException("the host must be a name or an IP address, with no http:// or path.");
        }
        String bracketed = machine.matches("[^\\[]*:.*:.*") ? "[" + machine + "]" : machine;
        long number = variables.wholeNumber("port", port, 0);
        String path = variables.expand(application).strip().replaceFirst("^/+", "");
        return (secure ? "https://" : "http://") + bracketed + (number == 0 ? "" : ":" + number) + "/" + path;
    }
}
