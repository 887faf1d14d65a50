package dev.ladle.steps.janino;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.janino.Scanner;
import org.codehaus.janino.Token;
import org.codehaus.janino.TokenType;

/** Lets Stop end a loop in a user's class: each turn of each loop asks whether it may go on. */
public final class Loops {
    private static final ScopedValue<AtomicBoolean> STOPPED = ScopedValue.newInstance();
    private static final AtomicBoolean NEVER = new AtomicBoolean();

    /** Stands before a loop's body, whether that is a block or not, and adds no line. */
    private static final String GUARD = " if (" + Loops.class.getName() + ".leave()) {} else ";

    /** An Error, so that the code's {@code catch (Exception e)} lets it pass. */
    static final class Stopped extends Error {
        private static final long serialVersionUID = 1;
    }

    private Loops() {}

    /** Called by the compiled code. It leaves by throwing. */
    public static boolean leave() {
        if (STOPPED.orElse(NEVER).get()) {
            throw new Stopped();
        }
        return false;
    }

    static <T> T watching(AtomicBoolean stopped, Callable<T> code) throws Exception {
        return ScopedValue.where(STOPPED, stopped).call(code::call);
    }

    /** The source with a guard in each loop. Its tokens stay on their lines. */
    static String guarded(String source) throws CompileException, IOException {
        Scanner scanner = new Scanner(null, new StringReader(source));
        StringBuilder result = new StringBuilder();
        Deque<Integer> headers = new ArrayDeque<>();
        Deque<Integer> doLoops = new ArrayDeque<>();
        int depth = 0;
        boolean afterDo = false;
        for (Token token = scanner.produce(); token.type != TokenType.END_OF_INPUT; token = scanner.produce()) {
            result.append(token.value);
            switch (token.value) {
                case "(", "{" -> depth++;
                case "}" -> depth--;
                case ")" -> {
                    depth--;
                    if (popped(headers, depth)) {
                        result.append(GUARD);
                    }
                }
                case "do" -> {
                    doLoops.push(depth);
                    result.append(GUARD);
                }
                case "for", "while" -> {
                    if (token.value.equals("for") || afterDo || !popped(doLoops, depth)) {
                        headers.push(depth);
                    }
                }
                default -> {}
            }
            afterDo = token.value.equals("do") || (afterDo && token.value.isBlank());
        }
        return result.toString();
    }

    private static boolean popped(Deque<Integer> depths, int depth) {
        return Objects.equals(depths.peek(), depth) && depths.remove((Object) depth);
    }
}
