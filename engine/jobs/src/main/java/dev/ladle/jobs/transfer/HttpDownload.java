package dev.ladle.jobs.transfer;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.file.PendingFile;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.web.Urls;
import dev.ladle.engine.web.Urls.Pair;
import dev.ladle.engine.web.WebAccess;
import dev.ladle.engine.web.WebClient;
import dev.ladle.engine.web.WebOptions;
import dev.ladle.engine.web.WebRequest;
import dev.ladle.engine.web.WebResponse;
import dev.ladle.jobs.common.PreviousRow;
import dev.ladle.jobs.common.SuccessRule;
import dev.ladle.jobs.common.Tally;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

@Entry(
        id = "HTTP",
        title = "HTTP",
        folder = EntryFolder.FILE_TRANSFER,
        help = "Saves what a URL answers in a file. With a file to upload, the request is a POST.")
public record HttpDownload(
        @Setting(tag = "run_every_row", label = "Run for each of the previous result's rows", tab = "Request")
        boolean fromRows,

        @Setting(tag = "url", label = "URL", kind = Kind.VARIABLE_TEXT, appliesIf = "!fromRows", required = true)
        String url,

        @Setting(tag = "uploadfilename", label = "File to upload", kind = Kind.INPUT_FILE, appliesIf = "!fromRows")
        String upload,

        @Setting(tag = "url_fieldname", label = "URL field", absent = "URL", appliesIf = "fromRows")
        String urlField,

        @Setting(
                tag = "upload_fieldname",
                label = "Field of the file to upload",
                help = "If empty, UPLOAD where the rows have it.",
                appliesIf = "fromRows")
        String uploadField,

        @Setting(
                tag = "dest_fieldname",
                label = "Field of the target file",
                help = "If empty, DESTINATION where the rows have it, or else the target file.",
                appliesIf = "fromRows")
        String targetField,

        @Setting(tag = "headers/header", label = "Headers") List<Header> headers,

        @Setting(tag = "targetfilename", label = "Target file", kind = Kind.OUTPUT_FILE, tab = "Target")
        String target,

        @Setting(tag = "file_appended", label = "Append to it")
        boolean append,

        @Setting(tag = "date_time_added", label = "Add the date and time to its name")
        boolean stamped,

        @Setting(
                tag = "targetfilename_extension",
                formerly = "targetfilename_extention",
                label = "Extension after them",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "stamped")
        String extension,

        @Setting(tag = "addfilenameresult", label = "Add it to the result", absent = "Y")
        boolean addToResult,

        @Setting(
                tag = "username",
                label = "User",
                help = "Sent by Basic authentication.",
                kind = Kind.VARIABLE_TEXT,
                tab = "Login and proxy")
        String user,

        @Setting(tag = "password", label = "Password", kind = Kind.PASSWORD)
        String password,

        @Setting(tag = "proxy_host", label = "Proxy host", kind = Kind.VARIABLE_TEXT)
        String proxyHost,

        @Setting(tag = "proxy_port", label = "Proxy port", kind = Kind.VARIABLE_TEXT, appliesIf = "proxyHost")
        String proxyPort,

        @Setting(
                tag = "non_proxy_hosts",
                label = "Hosts that need no proxy",
                help = "Such as localhost|*.example.com",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "proxyHost")
        String directHosts)
        implements EntrySettings {

    public record Header(
            @Setting(tag = "header_name", label = "Name", kind = Kind.VARIABLE_TEXT)
            String name,

            @Setting(tag = "header_value", label = "Value", kind = Kind.VARIABLE_TEXT)
            String value) {}

    private record Call(String url, String upload, String target) {}

    @Override
    public Result run(EntryContext context, Result previous) {
        Iterable<Call> calls =
                fromRows ? PreviousRow.each(previous, context, this::call) : List.of(new Call(url, upload, target));
        Map<Boolean, WebClient> clients = new HashMap<>();
        Tally tally = Tally.of(context, SuccessRule.NO_ERRORS, "");
        for (Call call : calls) {
            tally.attempt(() -> {
                WebRequest request = request(call, context);
                Location file = context.locate(name(context.expand(call.target()), context));
                WebClient client =
                        clients.computeIfAbsent(usesProxy(request.url(), context), proxied -> client(proxied, context));
                client.send(request, response -> save(request, response, file));
                if (addToResult) {
                    tally.addToResult(file);
                }
                tally.done("Saved " + Urls.shown(request.url()) + " as " + file);
            });
        }
        return tally.result(previous);
    }

    private Call call(PreviousRow row) {
        return new Call(
                row.text(urlField),
                text(row, uploadField, "UPLOAD", ""),
                text(row, targetField, "DESTINATION", target));
    }

    private static String text(PreviousRow row, String field, String usualField, String otherwise) {
        if (!field.isEmpty()) {
            return row.text(field);
        }
        return row.batch().schema().indexOf(usualField) < 0 ? otherwise : row.text(usualField);
    }

    private WebRequest request(Call call, Environment environment) throws IOException {
        URI address = Urls.of(call.url(), environment.variables());
        List<Pair> sent = headers.stream()
                .filter(header -> !header.value().isEmpty())
                .map(header -> new Pair(environment.expand(header.name()), environment.expand(header.value())))
                .toList();
        String source = environment.expand(call.upload());
        return source.isEmpty()
                ? new WebRequest("GET", address, sent, null)
                : new WebRequest(
                        "POST",
                        address,
                        sent,
                        WebRequest.Body.of("application/x-www-form-urlencoded", environment.locate(source)));
    }

    private String name(String base, Environment environment) {
        if (!stamped || base.isBlank()) {
            return base;
        }
        String stamp = DateTimeFormatter.ofPattern("_yyyyMMdd_HHmmss", Locale.ROOT)
                .format(LocalDateTime.now(ZoneId.systemDefault()));
        return base + stamp + (extension.isEmpty() ? "" : "." + environment.expand(extension));
    }

    private boolean usesProxy(URI address, Environment environment) {
        return !environment.expand(proxyHost).isBlank()
                && Stream.of(environment.expand(directHosts).split("\\|", -1))
                        .map(hosts -> "(?i)" + Pattern.quote(hosts.strip()).replace("*", "\\E.*\\Q"))
                        .noneMatch(address.getHost()::matches);
    }

    private WebClient client(boolean proxied, EntryContext context) {
        WebAccess access = new WebAccess(user, password, proxied ? proxyHost : "", proxyPort);
        return context.own(new WebClient(access.applyTo(new WebOptions(), context), context.log()));
    }

    private long save(WebRequest request, WebResponse response, Location file) throws IOException {
        if (response.status() / 100 != 2) {
            throw new LadleException(Urls.shown(request.url()) + " answers with status " + response.status() + ".");
        }
        file.createParentFolder();
        if (!append) {
            return write(response.body(), file.write());
        }
        // Nothing is appended until all has arrived.
        Path whole = Files.createTempFile("ladle-", ".download");
        try {
            write(response.body(), Location.of(whole).append());
            try (InputStream in = Files.newInputStream(whole)) {
                return write(in, file.append());
            }
        } finally {
            Files.delete(whole);
        }
    }

    private static long write(InputStream content, PendingFile file) throws IOException {
        try (file) {
            long size = content.transferTo(file);
            file.commit();
            return size;
        }
    }
}
