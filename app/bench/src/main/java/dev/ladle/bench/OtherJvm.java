package dev.ladle.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.stream.Collectors;

/** A JVM with this one's options and classes, which takes orders on its standard input and answers each with figures. */
final class OtherJvm implements AutoCloseable {
    private final Process process;

    /** What the other side does with the words of an order. */
    @FunctionalInterface
    interface Service {
        List<Double> obey(List<String> words) throws Exception;
    }

    /** It returns when the other side is ready. The wrapper is a command that starts another, such as taskset. */
    OtherJvm(List<String> wrapper, List<String> options, Class<?> main) throws IOException {
        List<String> command = new ArrayList<>(wrapper);
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(options);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        answer();
    }

    /** The other side's loop. It returns when there are no more orders, and ends the JVM if one fails. */
    static void serve(Service service) {
        try (BufferedReader orders = new BufferedReader(new InputStreamReader(System.in, UTF_8))) {
            System.out.println();
            for (String order = orders.readLine(); order != null; order = orders.readLine()) {
                System.out.println(service.obey(List.of(order.split("\t", -1))).stream()
                        .map(String::valueOf)
                        .collect(Collectors.joining(" ")));
            }

        } catch (Exception e) {
            System.err.println(LadleException.describe(e));
            System.exit(2);
        }
    }

    List<Double> ask(List<String> words) throws IOException {
        process.outputWriter(UTF_8)
                .append(String.join("\t", words))
                .append('\n')
                .flush();
        return answer();
    }

    private List<Double> answer() throws IOException {
        String line = process.inputReader(UTF_8).readLine();
        if (line == null) {
            throw new IOException("The other JVM has ended.");
        }
        return new Scanner(line).tokens().map(Double::valueOf).toList();
    }

    @Override
    public void close() throws IOException {
        process.outputWriter(UTF_8).close();
        process.onExit().join();
    }
}
