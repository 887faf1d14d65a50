package dev.ladle.steps.job;

import com.sun.management.OperatingSystemMXBean;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.Machine;
import dev.ladle.engine.Version;
import dev.ladle.engine.call.Caller;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.logtable.Ledger;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What Get system info can find out about its run and the machine. */
final class SystemFacts {

    final StepContext context;
    final Instant started;

    SystemFacts(StepContext context) {
        this.context = context;
        this.started = context.ledger().started();
    }

    Result previous() {
        return context.caller().previous();
    }

    Optional<Caller.CallingEntry> entry() {
        return context.caller().entry();
    }

    @Nullable
    String argument(int number) {
        List<String> arguments = context.caller().arguments();
        return number > arguments.size() ? null : arguments.get(number - 1);
    }

    /** The first instant of the period that lies so many after today's. */
    Instant start(CalendarPeriod period, int after) {
        ZoneId zone = ZoneId.systemDefault();
        return period.firstDay(LocalDate.ofInstant(started, zone), after)
                .atStartOfDay(zone)
                .toInstant();
    }

    Instant end(CalendarPeriod period, int after) {
        return start(period, after + 1).minusMillis(1);
    }

    /** The end of Friday. */
    Instant endOfWorkingWeek(int after) {
        return end(CalendarPeriod.US_WEEK, after)
                .atZone(ZoneId.systemDefault())
                .minusDays(1)
                .toInstant();
    }

    @Nullable
    Instant modified() {
        String text = context.document().info().text("modified_date");
        return (Instant) Conversions.of(Variables.NONE).parse(Field.of("modified_date", ValueType.DATE), text);
    }

    Ledger ledger() {
        return context.ledger();
    }

    String hostName() {
        return Machine.name(context.variables());
    }

    static String address() {
        try {
            return NetworkInterface.networkInterfaces()
                    .flatMap(NetworkInterface::inetAddresses)
                    .filter(address -> address instanceof Inet4Address && !address.isLoopbackAddress())
                    .findFirst()
                    .orElseGet(InetAddress::getLoopbackAddress)
                    .getHostAddress();
        } catch (SocketException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** When Ladle's code was packed, if it runs from a file. */
    static @Nullable Instant built() {
        try {
            return Location.of(Version.class
                            .getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toString())
                    .modified();
        } catch (IOException | LadleException _) {
            return null;
        }
    }

    static long availableMemory() {
        Runtime jvm = Runtime.getRuntime();
        return jvm.maxMemory() - jvm.totalMemory() + jvm.freeMemory();
    }

    static OperatingSystemMXBean machine() {
        return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    }
}
