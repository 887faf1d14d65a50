package dev.ladle.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.xml.Element;
import dev.ladle.engine.xml.XmlFile;
import dev.ladle.repository.Session;
import dev.ladle.server.account.User;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.UrlEncoded;
import org.jspecify.annotations.Nullable;

/** One request and its reply. */
public final class Exchange {
    public static final String TEXT = "text/plain; charset=utf-8";
    public static final String XML = "text/xml; charset=utf-8";
    public static final String HTML = "text/html; charset=utf-8";

    private static final int MOST_PARAMETERS = 100_000;

    private final Request request;
    private final Response response;
    private final String base;
    private final int mostBytes;
    private final ClientWatch watch;
    private @Nullable User user;
    private byte @Nullable [] body;
    private @Nullable Map<String, List<String>> parameters;
    private @Nullable ReplyStream stream;
    private volatile boolean aborted;

    Exchange(Request request, Response response, String base, int mostBytes) {
        this.request = request;
        this.response = response;
        this.base = base;
        this.mostBytes = mostBytes;
        this.watch = new ClientWatch(request);
        // Waiting for a run is no stall. A read or a write that waits this long still fails.
        request.addIdleTimeoutListener(_ -> false);
    }

    /** Who asks. An endpoint for anyone has nobody. */
    public User user() {
        return Objects.requireNonNull(user);
    }

    /** What the endpoint's path came after, for links: {@code /kettle/}. */
    public String base() {
        return base;
    }

    public Optional<String> header(String name) {
        return Optional.ofNullable(request.getHeaders().get(name));
    }

    /** The first value, from the form or else the query. */
    public Optional<String> parameter(String name) {
        return values(name).stream().findFirst();
    }

    public List<String> values(String name) {
        return allParameters().getOrDefault(name, List.of());
    }

    public String required(String name) {
        return parameter(name)
                .filter(value -> !value.isEmpty())
                .orElseThrow(() -> new Refused(400, "The parameter '" + name + "' is missing."));
    }

    public boolean flag(String name) {
        return parameter(name).filter("Y"::equalsIgnoreCase).isPresent();
    }

    /** The first value of each. */
    public Map<String, String> parameters() {
        Map<String, String> first = new LinkedHashMap<>();
        allParameters().forEach((name, values) -> first.put(name, values.getFirst()));
        return first;
    }

    public byte[] body() {
        if (body == null) {
            if (request.getLength() > mostBytes) {
                throw tooLarge();
            }
            try {
                InputStream in = Request.asInputStream(request);
                byte[] read = in.readNBytes(mostBytes);
                if (in.read() >= 0) {
                    throw tooLarge();
                }
                body = read;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return body;
    }

    public Element xml() {
        return XmlFile.read(body(), "The request").root();
    }

    public void setHeader(String name, String value) {
        response.getHeaders().put(name, value);
    }

    public void reply(int status, String contentType, byte[] bytes) throws IOException {
        response.setStatus(status);
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, contentType);
        response.getHeaders().put(HttpHeader.CONTENT_LENGTH, bytes.length);
        // The client may send its next request as soon as it has this.
        watch.stop();
        Content.Sink.write(response, true, ByteBuffer.wrap(bytes));
    }

    public void reply(int status, String contentType, String text) throws IOException {
        reply(status, contentType, text.getBytes(UTF_8));
    }

    public void reply(int status, Element xml) throws IOException {
        reply(status, XML, Session.XML_DECLARATION + xml.source() + "\n");
    }

    /** Sends a browser on to another endpoint. */
    public void redirect(String pathAndQuery) throws IOException {
        setHeader("Location", base + pathAndQuery);
        reply(303, TEXT, "");
    }

    /**
     * A reply of any length, with status 200. Nothing is sent before the first flush or full buffer, so until then the
     * handler can still refuse or reply otherwise. Closing does nothing: the reply is whole when the handler returns.
     */
    public OutputStream stream(String contentType) {
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, contentType);
        stream = new ReplyStream(response);
        return stream;
    }

    /** Whether the status has gone out. */
    public boolean isCommitted() {
        return response.isCommitted();
    }

    /** Runs the action, on another thread, if the client hangs up before the handler returns. */
    public void onClientGone(Runnable action) {
        var _ = body();
        watch.onGone(action);
    }

    /** Cuts the connection, so that what was sent never looks whole. */
    public void abort() {
        aborted = true;
        watch.stop();
        socket().close(new IOException("The reply was cut off."));
    }

    String clientAddress() {
        return Request.getRemoteAddr(request);
    }

    void signedIn(User user) {
        this.user = user;
    }

    /** Drops what was written, and says whether another reply can be sent. */
    boolean startOver() {
        stream = null;
        return !response.isCommitted() && !aborted;
    }

    void finish() throws IOException {
        if (aborted) {
            throw new IOException("The reply was cut off.");
        }
        boolean reusable = watch.stop();
        if (stream != null && !response.hasLastWrite()) {
            stream.finish();
        }
        if (!reusable) {
            socket().shutdownOutput();
        }
    }

    private EndPoint socket() {
        return request.getConnectionMetaData().getConnection().getEndPoint();
    }

    private Map<String, List<String>> allParameters() {
        if (parameters == null) {
            Map<String, List<String>> all = new LinkedHashMap<>();
            decode(form(), all);
            decode(Objects.requireNonNullElse(request.getHttpURI().getQuery(), ""), all);
            parameters = all;
        }
        return parameters;
    }

    /** curl labels any body as a form, also a file of XML or a zip. */
    private String form() {
        if (!header("Content-Type").orElse("").startsWith("application/x-www-form-urlencoded")) {
            return "";
        }
        String text = new String(body(), UTF_8);
        return text.matches("(?s)(\uFEFF?\\s*+<|PK\3\4).*") ? "" : text;
    }

    private static void decode(String encoded, Map<String, List<String>> into) {
        if (encoded.chars().filter(c -> c == '&').count() > MOST_PARAMETERS) {
            throw new Refused(413, "A request may have at most " + MOST_PARAMETERS + " parameters.");
        }
        try {
            UrlEncoded.decodeTo(
                    encoded,
                    (name, value) ->
                            into.computeIfAbsent(name, _ -> new ArrayList<>()).add(value),
                    UTF_8);
        } catch (IllegalArgumentException _) {
            throw new Refused(400, "The parameters are not URL-encoded UTF-8. A % by itself is written %25.");
        }
    }

    private Refused tooLarge() {
        return new Refused(413, "The request is larger than this server's limit of " + mostBytes + " bytes.");
    }
}
