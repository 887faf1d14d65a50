package dev.ladle.server.service;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.ladle.engine.LadleException;
import dev.ladle.server.http.Refused;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The queries under way, and how the latest ended. A user reaches only their own. */
final class RunningQueries {
    private static final int MOST_REMEMBERED = 10_000;

    private final Map<Key, Running> running = new HashMap<>();

    /** Whether each ended short of its last row, unasked. The original driver asks after it has read the rows. */
    private final Cache<Key, Boolean> ended =
            Caffeine.newBuilder().maximumSize(MOST_REMEMBERED).build();

    /** A cancel can overtake its query. */
    private final Cache<Key, Boolean> stoppedEarly =
            Caffeine.newBuilder().maximumSize(MOST_REMEMBERED).build();

    record Key(String user, String id) {}

    /** One query, from its request to the end of its answer. */
    static final class Running {
        private final List<Runnable> releases = new ArrayList<>();
        private boolean stopped;
        private boolean cancelled;

        /** Has something let go of when the query stops. Throws if it has already. */
        synchronized void holds(Runnable release) {
            releases.add(release);
            if (stopped) {
                stop();
                throw new LadleException("The query was stopped.");
            }
        }

        synchronized void stop() {
            stopped = true;
            releases.reversed().forEach(Runnable::run);
            releases.clear();
        }

        synchronized boolean isStopped() {
            return stopped;
        }
    }

    synchronized Running begin(Key key) {
        Running query = new Running();
        if (running.putIfAbsent(key, query) != null) {
            throw new Refused(409, "A query with this QueryId is under way.");
        }
        if (stoppedEarly.asMap().remove(key) != null) {
            query.cancelled = true;
            query.stop();
        }
        return query;
    }

    synchronized void end(Key key, boolean answered) {
        ended.put(key, !answered && isUnderWay(key));
        running.remove(key);
    }

    /**
     * Whether the client lacks rows that it has not cancelled. The original driver reads to the end before it asks, so a
     * query that is under way has lost its connection, which that driver took for the end of the rows.
     */
    synchronized boolean isIncomplete(Key key) {
        return isUnderWay(key) || Boolean.TRUE.equals(ended.getIfPresent(key));
    }

    private boolean isUnderWay(Key key) {
        Running query = running.get(key);
        return query != null && !query.cancelled;
    }

    /** Stops and forgets a query, and returns whether it was known. */
    synchronized boolean stop(Key key) {
        Running query = running.get(key);
        if (query != null) {
            query.cancelled = true;
            query.stop();
        } else if (ended.asMap().remove(key) == null) {
            stoppedEarly.put(key, true);
            return false;
        }
        return true;
    }

    synchronized void stopAll() {
        running.values().forEach(Running::stop);
    }

    synchronized long count() {
        return running.size();
    }
}
