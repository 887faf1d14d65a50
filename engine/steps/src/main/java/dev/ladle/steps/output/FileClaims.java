package dev.ladle.steps.output;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.StepContext;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;

/**
 * Which step has put rows into which file in this run. A finished file replaces whatever is there, so without this a
 * second writer's rows would vanish. Writers hold its lock while they start or commit a file.
 */
final class FileClaims {
    private final Map<Location, Claim> claims = new HashMap<>();

    private record Claim(String step, boolean replacementPending) {}

    static FileClaims of(StepContext context) {
        return context.shared(FileClaims.class, FileClaims.class, FileClaims::new);
    }

    /** Any number of steps may append to a file, also after one has finished replacing it. */
    synchronized void claim(Location file, String step, boolean appends) {
        Claim earlier = claims.get(file);
        if (earlier != null && (!appends || earlier.replacementPending()) && !isDevice(file)) {
            throw new LadleException(
                    earlier.step().equals(step)
                            ? "Several copies of this step write " + file + ". Add the copy number to the name."
                            : "The step '" + earlier.step() + "' also writes " + file
                                    + ", and the rows of one would be lost. Give each its own file, or append in both.");
        }
        claims.put(file, new Claim(step, !appends));
    }

    synchronized boolean isClaimed(Location file) {
        return claims.containsKey(file) && !isDevice(file);
    }

    synchronized void committed(Location file, String step) {
        claims.put(file, new Claim(step, false));
    }

    private static boolean isDevice(Location file) {
        return file.path()
                .filter(path -> path.startsWith("/dev") || (Files.exists(path) && !Files.isRegularFile(path)))
                .isPresent();
    }
}
