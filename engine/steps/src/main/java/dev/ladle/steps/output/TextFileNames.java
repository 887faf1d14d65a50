package dev.ladle.steps.output;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.StepContext;
import java.util.function.IntFunction;

/** Builds the names of a step's files. They all carry the same date and time: that of the step's start. */
final class TextFileNames {
    private final TextTarget target;
    private final StepContext context;
    private final String extension;
    private final String marks;
    private final long linesPerFile;
    private final IntFunction<String> numbering;

    TextFileNames(TextTarget target, StepContext context) {
        this(target, context, part -> "_" + part);
    }

    /** The numbering marks each part of a split file, counted from 0. */
    TextFileNames(TextTarget target, StepContext context, IntFunction<String> numbering) {
        this.numbering = numbering;
        this.target = target;
        this.context = context;
        String suffix = context.expand(target.extension());
        extension = suffix.isEmpty() ? "" : "." + suffix;
        marks = target.marks().text(context)
                + (target.addsPartition() ? "_" + context.partitionId().orElse("null") : "");
        String split = context.expand(target.splitEvery()).strip();
        try {
            linesPerFile = split.isEmpty() ? 0 : Long.parseLong(split);
        } catch (NumberFormatException e) {
            throw new LadleException("Split every ... lines is '" + split + "', which is not a whole number.", e);
        }
    }

    /** 0 or less if files are not split. */
    long linesPerFile() {
        return linesPerFile;
    }

    Location file(String name, int part) {
        if (target.toServlet()) {
            return context.locate(ServletOutput.NAME);
        }
        String stem = stem(name, part);
        return context.locate(
                switch (target.compression()) {
                    case ZIP -> stem + ".zip";
                    case GZIP -> stem + extension + ".gz";
                    default -> stem + extension;
                });
    }

    String zipEntry(String name, int part) {
        String stem = stem(name, part);
        return stem.substring(Math.max(stem.lastIndexOf('/'), stem.lastIndexOf('\\')) + 1) + extension;
    }

    private String stem(String name, int part) {
        String expanded = context.expand(name);
        if (expanded.isBlank() && !target.toServlet()) {
            throw new LadleException("No file is named.");
        }
        return expanded + marks + (linesPerFile > 0 ? numbering.apply(part) : "");
    }
}
