package dev.ladle.steps.job;

import static dev.ladle.engine.value.ValueType.BOOLEAN;
import static dev.ladle.engine.value.ValueType.DATE;
import static dev.ladle.engine.value.ValueType.INTEGER;
import static dev.ladle.engine.value.ValueType.STRING;
import static dev.ladle.steps.job.CalendarPeriod.DAY;
import static dev.ladle.steps.job.CalendarPeriod.MONTH;
import static dev.ladle.steps.job.CalendarPeriod.QUARTER;
import static dev.ladle.steps.job.CalendarPeriod.US_WEEK;
import static dev.ladle.steps.job.CalendarPeriod.WEEK;
import static dev.ladle.steps.job.CalendarPeriod.YEAR;

import dev.ladle.engine.Version;
import dev.ladle.engine.logtable.DateRange;
import dev.ladle.engine.value.Choice;
import dev.ladle.engine.value.ValueType;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What Get system info can add. */
@SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
public enum SystemInfo implements Choice {
    NONE("", ValueType.NONE, _ -> null),
    NOW("system date (variable)", DATE, _ -> Instant.now()),
    STARTED("system date (fixed)", DATE, facts -> facts.started),
    RANGE_START("start date range", DATE, facts -> facts.ledger().dateRange().start()),
    RANGE_END("end date range", DATE, facts -> facts.ledger().dateRange().end()),
    JOB_RANGE_START(
            "job start date range",
            DATE,
            facts -> facts.ledger().jobDateRange().map(DateRange::start).orElse(null)),
    JOB_RANGE_END(
            "job end date range",
            DATE,
            facts -> facts.ledger().jobDateRange().map(DateRange::end).orElse(null)),
    YESTERDAY_START("yesterday start", DATE, facts -> facts.start(DAY, -1)),
    YESTERDAY_END("yesterday end", DATE, facts -> facts.end(DAY, -1)),
    TODAY_START("today start", DATE, facts -> facts.start(DAY, 0)),
    TODAY_END("today end", DATE, facts -> facts.end(DAY, 0)),
    TOMORROW_START("tomorrow start", DATE, facts -> facts.start(DAY, 1)),
    TOMORROW_END("tomorrow end", DATE, facts -> facts.end(DAY, 1)),
    LAST_WEEK_START("last week start", DATE, facts -> facts.start(WEEK, -1)),
    LAST_WEEK_END("last week end", DATE, facts -> facts.end(WEEK, -1)),
    THIS_WEEK_START("this week start", DATE, facts -> facts.start(WEEK, 0)),
    THIS_WEEK_END("this week end", DATE, facts -> facts.end(WEEK, 0)),
    NEXT_WEEK_START("next week start", DATE, facts -> facts.start(WEEK, 1)),
    NEXT_WEEK_END("next week end", DATE, facts -> facts.end(WEEK, 1)),
    LAST_WEEK_START_US("last week start us", DATE, facts -> facts.start(US_WEEK, -1)),
    LAST_WEEK_END_US("last week end us", DATE, facts -> facts.end(US_WEEK, -1)),
    THIS_WEEK_START_US("this week start us", DATE, facts -> facts.start(US_WEEK, 0)),
    THIS_WEEK_END_US("this week end us", DATE, facts -> facts.end(US_WEEK, 0)),
    NEXT_WEEK_START_US("next week start us", DATE, facts -> facts.start(US_WEEK, 1)),
    NEXT_WEEK_END_US("next week end us", DATE, facts -> facts.end(US_WEEK, 1)),
    LAST_WEEK_OPEN_END("last week open end", DATE, facts -> facts.endOfWorkingWeek(-1)),
    THIS_WEEK_OPEN_END("this week open end", DATE, facts -> facts.endOfWorkingWeek(0)),
    NEXT_WEEK_OPEN_END("next week open end", DATE, facts -> facts.endOfWorkingWeek(1)),
    LAST_MONTH_START("last month start", DATE, facts -> facts.start(MONTH, -1)),
    LAST_MONTH_END("last month end", DATE, facts -> facts.end(MONTH, -1)),
    THIS_MONTH_START("this month start", DATE, facts -> facts.start(MONTH, 0)),
    THIS_MONTH_END("this month end", DATE, facts -> facts.end(MONTH, 0)),
    NEXT_MONTH_START("next month start", DATE, facts -> facts.start(MONTH, 1)),
    NEXT_MONTH_END("next month end", DATE, facts -> facts.end(MONTH, 1)),
    PREV_QUARTER_START("prev quarter start", DATE, facts -> facts.start(QUARTER, -1)),
    PREV_QUARTER_END("prev quarter end", DATE, facts -> facts.end(QUARTER, -1)),
    THIS_QUARTER_START("this quarter start", DATE, facts -> facts.start(QUARTER, 0)),
    THIS_QUARTER_END("this quarter end", DATE, facts -> facts.end(QUARTER, 0)),
    NEXT_QUARTER_START("next quarter start", DATE, facts -> facts.start(QUARTER, 1)),
    NEXT_QUARTER_END("next quarter end", DATE, facts -> facts.end(QUARTER, 1)),
    PREV_YEAR_START("prev year start", DATE, facts -> facts.start(YEAR, -1)),
    PREV_YEAR_END("prev year end", DATE, facts -> facts.end(YEAR, -1)),
    THIS_YEAR_START("this year start", DATE, facts -> facts.start(YEAR, 0)),
    THIS_YEAR_END("this year end", DATE, facts -> facts.end(YEAR, 0)),
    NEXT_YEAR_START("next year start", DATE, facts -> facts.start(YEAR, 1)),
    NEXT_YEAR_END("next year end", DATE, facts -> facts.end(YEAR, 1)),
    COPY("copy of step", INTEGER, facts -> (long) facts.context.copy()),
    NAME("transformation name", STRING, facts -> facts.context.document().name()),
    FILE(
            "transformation file name",
            STRING,
            facts -> facts.context
                    .document()
                    .file()
                    .map(file -> file.toAbsolutePath().toString())
                    .orElse(null)),
    MODIFIED_BY(
            "User modified", STRING, facts -> facts.context.document().info().text("modified_user")),
    MODIFIED("Date modified", DATE, facts -> facts.modified()),
    BATCH_ID("batch ID", INTEGER, facts -> facts.ledger().batchId()),
    JOB_BATCH_ID("job batch ID", INTEGER, facts -> facts.ledger().passedBatchId()),
    HOST("Hostname", STRING, facts -> facts.hostName()),
    REAL_HOST("Hostname real", STRING, facts -> facts.hostName()),
    ADDRESS("IP address", STRING, _ -> SystemFacts.address()),
    ARGUMENT_1("command line argument 1", STRING, facts -> facts.argument(1)),
    ARGUMENT_2("command line argument 2", STRING, facts -> facts.argument(2)),
    ARGUMENT_3("command line argument 3", STRING, facts -> facts.argument(3)),
    ARGUMENT_4("command line argument 4", STRING, facts -> facts.argument(4)),
    ARGUMENT_5("command line argument 5", STRING, facts -> facts.argument(5)),
    ARGUMENT_6("command line argument 6", STRING, facts -> facts.argument(6)),
    ARGUMENT_7("command line argument 7", STRING, facts -> facts.argument(7)),
    ARGUMENT_8("command line argument 8", STRING, facts -> facts.argument(8)),
    ARGUMENT_9("command line argument 9", STRING, facts -> facts.argument(9)),
    ARGUMENT_10("command line argument 10", STRING, facts -> facts.argument(10)),
    VERSION("kettle version", STRING, _ -> Version.NUMBER),
    BUILD_VERSION("kettle build version", STRING, _ -> Version.NUMBER),
    BUILD_DATE("kettle build date", DATE, _ -> SystemFacts.built()),
    PROCESS_ID("Current PID", INTEGER, _ -> ProcessHandle.current().pid()),
    PROCESSORS("available processors", INTEGER, _ -> (long) Runtime.getRuntime().availableProcessors()),
    MAX_HEAP("jvm max memory", INTEGER, _ -> Runtime.getRuntime().maxMemory()),
    TOTAL_HEAP("jvm total memory", INTEGER, _ -> Runtime.getRuntime().totalMemory()),
    FREE_HEAP("jvm free memory", INTEGER, _ -> Runtime.getRuntime().freeMemory()),
    AVAILABLE_HEAP("jvm available memory", INTEGER, _ -> SystemFacts.availableMemory()),
    CPU_TIME("jvm cpu time", INTEGER, _ -> SystemFacts.machine().getProcessCpuTime() / 1_000_000),
    TOTAL_MEMORY(
            "total physical memory size", INTEGER, _ -> SystemFacts.machine().getTotalMemorySize()),
    TOTAL_SWAP("total swap space size", INTEGER, _ -> SystemFacts.machine().getTotalSwapSpaceSize()),
    COMMITTED_MEMORY(
            "committed virtual memory size", INTEGER, _ -> SystemFacts.machine().getCommittedVirtualMemorySize()),
    FREE_MEMORY("free physical memory size", INTEGER, _ -> SystemFacts.machine().getFreeMemorySize()),
    FREE_SWAP("free swap space size", INTEGER, _ -> SystemFacts.machine().getFreeSwapSpaceSize()),
    RESULT(
            "previous result result",
            BOOLEAN,
            facts -> facts.entry().isPresent() && facts.previous().success()),
    EXIT_STATUS("previous result exist status", INTEGER, facts ->
            (long) facts.previous().exitStatus()),
    ENTRY_NUMBER(
            "previous result entry nr",
            INTEGER,
            facts -> facts.entry().map(entry -> (long) entry.number()).orElse(0L)),
    ERRORS("previous result nr errors", INTEGER, facts -> facts.previous().errors()),
    LINES_INPUT(
            "previous result nr lines input",
            INTEGER,
            facts -> facts.previous().lines().input()),
    LINES_OUTPUT(
            "previous result nr lines output",
            INTEGER,
            facts -> facts.previous().lines().output()),
    LINES_READ(
            "previous result nr lines read",
            INTEGER,
            facts -> facts.previous().lines().read()),
    LINES_UPDATED(
            "previous result nr lines updated",
            INTEGER,
            facts -> facts.previous().lines().updated()),
    LINES_WRITTEN(
            "previous result nr lines written",
            INTEGER,
            facts -> facts.previous().lines().written()),
    LINES_DELETED(
            "previous result nr lines deleted",
            INTEGER,
            facts -> facts.previous().lines().deleted()),
    LINES_REJECTED(
            "previous result nr lines rejected",
            INTEGER,
            facts -> facts.previous().lines().rejected()),
    ROWS("previous result nr rows", INTEGER, facts -> facts.previous().rows().size()),
    /** A job that is stopped starts no further entry. */
    STOPPED("previous result is stopped", BOOLEAN, _ -> false),
    FILES("previous result nr files", INTEGER, facts ->
            (long) facts.previous().files().size()),
    FILES_RETRIEVED(
            "previous result nr files retrieved",
            INTEGER,
            facts -> facts.previous().lines().filesRetrieved()),
    LOG(
            "previous result log text",
            STRING,
            facts -> facts.entry().map(entry -> entry.jobLog().get()).orElse(null));

    private final String code;
    private final ValueType type;
    private final Function<SystemFacts, @Nullable Object> value;

    SystemInfo(String code, ValueType type, Function<SystemFacts, @Nullable Object> value) {
        this.code = code;
        this.type = type;
        this.value = value;
    }

    @Override
    public String code() {
        return code;
    }

    @Override
    public String label() {
        return code.isEmpty()
                ? "Nothing"
                : Character.toUpperCase(code.charAt(0)) + code.substring(1).replace("exist", "exit");
    }

    /** Older files have a slip of the pen. */
    @Override
    public List<String> aliases() {
        return this == LINES_REJECTED ? List.of("previous result nr lines rejeted") : List.of();
    }

    ValueType type() {
        return type;
    }

    /** Whether it is read anew as rows arrive. */
    boolean varies() {
        return switch (this) {
            case NOW, TOTAL_HEAP, FREE_HEAP, AVAILABLE_HEAP, CPU_TIME, COMMITTED_MEMORY, FREE_MEMORY, FREE_SWAP -> true;
            default -> false;
        };
    }

    @Nullable
    Object read(SystemFacts facts) {
        return value.apply(facts);
    }
}
