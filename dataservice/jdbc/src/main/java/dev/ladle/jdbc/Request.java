package dev.ladle.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.sql.SQLTransientConnectionException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * One request, and the frames of its answer as docs/clients.md lays them out. Only the closing frame ends the rows;
 * anything else throws, and goes on throwing.
 */
final class Request implements RowSource {
    private static final String FORMAT = "columns-1";
    private static final String CONTENT_TYPE = "application/vnd.ladle." + FORMAT;
    private static final int STOP_MILLIS = 5000;
    private static final int LONGEST_FRAME = 1 << 30;

    private final Server server;
    private final int waitMillis;
    private final List<ResultColumn> columns = new ArrayList<>();
    private final Page page = new Page(columns);
    private byte[] buffer = new byte[0];
    private String serverVersion = "";
    private @Nullable DataInputStream in;
    private @Nullable SQLException failure;
    private long received;
    private int row = -1;

    /** What the server knows the query by, for as long as it may be running there. */
    private final AtomicReference<String> id = new AtomicReference<>("");

    private volatile boolean complete;
    private volatile boolean cancelled;

    /** The wait is the longest for any one part of the answer; 0 has no end. */
    Request(Server server, int waitMillis) {
        this.server = server;
        this.waitMillis = waitMillis;
    }

    void query(Map<String, String> form) throws SQLException {
        Map<String, String> named = new HashMap<>(form);
        String chosen = UUID.randomUUID().toString();
        named.put("QueryId", chosen);
        id.set(chosen);
        send("sql", named);
    }

    void list(Map<String, String> form) throws SQLException {
        send("listServices", new HashMap<>(form));
    }

    String serverVersion() {
        return serverVersion;
    }

    @Override
    public List<ResultColumn> columns() {
        return columns;
    }

    @Override
    public boolean isEmpty() {
        return received == 0;
    }

    @Override
    public boolean next() throws SQLException {
        if (++row < page.size() && !cancelled) {
            return true;
        }
        readPage();
        row = 0;
        return !complete;
    }

    @Override
    public @Nullable Object value(int column) {
        return page.value(column, row);
    }

    /** For any thread. The server ends its answer, which wakes a thread that waits for it. */
    void cancel() {
        cancelled = !complete;
        String running = id.getAndSet("");
        if (running.isEmpty()) {
            return;
        }
        try {
            server.post("sql", Collections.singletonMap("SQL", "[ stop " + running + " ]"), STOP_MILLIS)
                    .getInputStream()
                    .close();
        } catch (IOException | SQLException e) {
            // A server that cannot be told ends the run when it finds its client gone.
        }
    }

    @Override
    public void close() {
        cancel();
        try {
            if (in != null) {
                in.close();
            }
        } catch (IOException e) {
            // Nothing more is wanted from it.
        }
    }

    private void send(String endpoint, Map<String, String> form) throws SQLException {
        form.put("format", FORMAT);
        try {
            if (cancelled) {
                throw Errors.cancelled();
            }
            HttpURLConnection http = server.post(endpoint, form, waitMillis);
            in = new DataInputStream(http.getInputStream());
            if (!String.valueOf(http.getContentType()).startsWith(CONTENT_TYPE)) {
                throw Errors.cannotConnect("The server is not Ladle's. Pentaho's server needs Pentaho's driver.", null);
            }
            serverVersion = Objects.toString(http.getHeaderField("Ladle-Version"), "");
        } catch (SQLException e) {
            id.set("");
            throw failed(e);
        } catch (IOException e) {
            throw failed(e);
        }
        readPage();
    }

    private void readPage() throws SQLException {
        if (failure != null) {
            throw failure;
        }
        page.clear();
        try {
            while (!complete && page.size() == 0) {
                if (cancelled) {
                    throw Errors.cancelled();
                }
                readFrame(Objects.requireNonNull(in));
            }
        } catch (IOException | SQLException | RuntimeException e) {
            throw failed(e);
        }
    }

    private void readFrame(DataInputStream from) throws IOException, SQLException {
        byte kind = from.readByte();
        int length = Integer.reverseBytes(from.readInt());
        if (length < 0 || length > LONGEST_FRAME) {
            throw new IOException("a frame of " + length + " bytes");
        }
        if (length > buffer.length) {
            buffer = new byte[length + length / 8];
        }
        from.readFully(buffer, 0, length);
        ByteBuffer frame = ByteBuffer.wrap(buffer, 0, length).order(ByteOrder.LITTLE_ENDIAN);
        switch (kind) {
            case 'F':
                while (frame.hasRemaining()) {
                    columns.add(new ResultColumn(
                            text(frame), ColumnType.ofId(frame.get()), frame.getInt(), frame.getInt()));
                }
                break;
            case 'R':
                page.read(buffer, frame);
                received += page.size();
                break;
            case 'E':
                end(frame.getLong(), from);
                break;
            case 'X':
                id.set("");
                throw Errors.of(text(frame), text(frame));
            default:
                throw new IOException("a frame of kind " + kind);
        }
    }

    private void end(long sent, InputStream from) throws IOException {
        if (sent != received) {
            throw new IOException("the server sent " + sent + " rows");
        }
        id.set("");
        // Reading the end of the body lets the socket be used again.
        if (from.read() >= 0) {
            throw new IOException("bytes after the last frame");
        }
        complete = true;
        from.close();
    }

    private static String text(ByteBuffer frame) {
        byte[] bytes = new byte[frame.getInt()];
        frame.get(bytes);
        return new String(bytes, UTF_8);
    }

    private SQLException failed(Exception cause) {
        SQLException explained;
        if (cancelled) {
            explained = Errors.cancelled();
        } else if (cause instanceof SQLException) {
            explained = (SQLException) cause;
        } else if (cause instanceof SocketTimeoutException) {
            explained = new SQLTimeoutException("The server sent nothing for " + waitMillis + " ms.", "HYT00", cause);
        } else {
            explained = new SQLTransientConnectionException(
                    "The answer was cut off after " + received + " rows: " + cause, "08S01", cause);
        }
        failure = explained;
        page.clear();
        close();
        return explained;
    }
}
