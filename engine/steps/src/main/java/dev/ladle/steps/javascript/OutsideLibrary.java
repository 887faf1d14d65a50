package dev.ladle.steps.javascript;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.LocaleData;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.file.PendingFile;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.step.Environment;
import dev.ladle.steps.files.FileOperations;
import dev.ladle.steps.process.ChildProcess;
import dev.ladle.steps.script.ScriptVariables;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Date;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;

/** The added functions for variables, the log, files and programs. */
@SuppressWarnings("JavaUtilDate") // Scripts are written against it.
final class OutsideLibrary {
    private final Library library;
    private final Environment environment;

    private OutsideLibrary(Library library, Environment environment) {
        this.library = library;
        this.environment = environment;
    }

    static void define(Library library, ScriptVariables variables, Log log) {
        library.define(
                "getVariable", 1, 2, given -> variables.get(given.text(0)).orElse(given.text(1, "")));
        library.define(
                "getEnvironmentVar", 1, 1, given -> variables.get(given.text(0)).orElse(""));
        library.action("setVariable", 3, 3, given -> variables.set(given.text(0), given.text(1), given.text(2)));
        library.action("setEnvironmentVar", 2, 2, given -> variables.set(given.text(0), given.text(1), "s"));
        library.define(
                "getTransformationName",
                0,
                0,
                _ -> variables.environment().document().name());
        library.action(
                "writeToLog",
                1,
                2,
                given -> log.write(level(given.count() == 2 ? given.code(0) : "d"), given.text(given.count() - 1)));
        library.action("Alert", 0, Library.ANY, given -> log.basic(joined(given)));
        library.action("print", 0, Library.ANY, given -> System.out.print(joined(given)));
        library.action("println", 0, Library.ANY, given -> System.out.println(joined(given)));
        library.define(
                "resolveIP",
                2,
                2,
                given -> resolved(given.text(0), given.text(1).equals("IP")));
        OutsideLibrary outside = new OutsideLibrary(library, variables.environment());
        library.strict("execProcess", 1, 1, null, given -> outside.execute(given.text(0)));
        outside.defineFileFacts();
        outside.defineFileChanges();
    }

    private void defineFileFacts() {
        fact("fileExists", 1, false, given -> !file(given, 0).isFolder());
        fact("isFile", 1, false, given -> !file(given, 0).isFolder());
        fact("isFolder", 1, false, given -> file(given, 0).isFolder());
        fact(
                "getFileSize",
                1,
                0,
                given -> file(given, 0).isFolder() ? 0 : file(given, 0).size());
        fact("getShortFilename", 1, null, given -> file(given, 0).name());
        fact("getFileExtension", 1, null, given -> file(given, 0).name().replaceFirst("^(.*\\.|[^.]*$)", ""));
        fact(
                "getParentFoldername",
                1,
                null,
                given -> FileOperations.parent(file(given, 0)).url());
        fact(
                "getLastModifiedTime",
                2,
                null,
                given -> LocaleData.dateFormat(given.text(1, "yyyy-MM-dd"), given.locale(2))
                        .format(Date.from(file(given, 0).modified())));
        library.strict(
                "loadFileContent", 1, 2, null, given -> read(file(given, 0), Charset.forName(given.text(1, "UTF-8"))));
    }

    private void fact(String name, int most, @Nullable Object ifMissing, Library.Body body) {
        library.strict(name, 1, most, ifMissing, given -> file(given, 0).exists() ? body.apply(given) : ifMissing);
    }

    private void defineFileChanges() {
        library.action("createFolder", 1, 1, given -> FileOperations.folder(file(given, 0), true));
        library.action("deleteFile", 1, 1, given -> {
            if (file(given, 0).exists()) {
                FileOperations.delete(plainFile(given));
            }
        });
        library.action("appendToFile", 2, 2, given -> append(file(given, 0), given.text(1)));
        library.action("touch", 1, 1, given -> {
            append(file(given, 0), "");
            Files.setLastModifiedTime(FileOperations.local(file(given, 0)), FileTime.from(Instant.now()));
        });
        library.action("copyFile", 2, 3, given -> {
            if (mayWrite(given)) {
                FileOperations.copy(plainFile(given), file(given, 1));
            }
        });
        library.action("moveFile", 2, 3, given -> {
            if (mayWrite(given)) {
                FileOperations.move(plainFile(given), file(given, 1));
            }
        });
    }

    private Location file(Arguments given, int index) {
        if (JsValues.isAbsent(given.get(index))) {
            throw new LadleException("no file is named");
        }
        return environment.locate(given.text(index));
    }

    private Location plainFile(Arguments given) {
        Location file = FileOperations.existing(file(given, 0));
        if (file.isFolder()) {
            throw new LadleException(file + " is a folder");
        }
        return file;
    }

    private boolean mayWrite(Arguments given) {
        return !file(given, 1).exists() || (given.count() == 3 && Context.toBoolean(given.get(2)));
    }

    static String read(Location file, Charset charset) throws IOException {
        try (InputStream stream = file.read()) {
            return new String(stream.readAllBytes(), charset);
        }
    }

    private static void append(Location file, String text) throws IOException {
        try (PendingFile stream = file.append()) {
            stream.write(text.getBytes(UTF_8));
            stream.commit();
        }
    }

    /** The command is split at white space, and no shell reads it. Its output comes back without line ends. */
    private String execute(String command) throws Exception {
        Process process = new ProcessBuilder(command.strip().split("\\s+", -1))
                .directory(FileOperations.local(environment.locate(".")).toFile())
                .start();
        StringBuilder output = new StringBuilder();
        ChildProcess.await(
                process,
                stream -> new String(stream.readAllBytes(), UTF_8).lines().forEach(output::append),
                stream -> stream.transferTo(OutputStream.nullOutputStream()));
        return output.toString();
    }

    private static String resolved(String host, boolean toName) {
        try {
            InetAddress address = InetAddress.getByName(host);
            String found = toName ? address.getHostName() : address.getHostAddress();
            return found.equals(host) ? "-" : found;
        } catch (UnknownHostException e) {
            return "-";
        }
    }

    private static String joined(Arguments given) {
        return IntStream.range(0, given.count()).mapToObj(given::text).collect(Collectors.joining());
    }

    private static LogLevel level(String letter) {
        return switch (letter) {
            case "e" -> LogLevel.ERROR;
            case "m" -> LogLevel.MINIMAL;
            case "l" -> LogLevel.DETAILED;
            case "d" -> LogLevel.DEBUG;
            case "r" -> LogLevel.ROW;
            default -> LogLevel.BASIC;
        };
    }
}
