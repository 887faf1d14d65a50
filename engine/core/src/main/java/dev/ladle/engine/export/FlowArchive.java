package dev.ladle.engine.export;

import dev.ladle.engine.call.Flows;
import dev.ladle.engine.check.CalledFlows;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.file.PendingFile;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.variable.RunVariables;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import java.io.IOException;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Packs a flow and all that it calls into a zip file, from which it runs as it is. Data files stay where they are. */
public final class FlowArchive {
    private static final Pattern OWN_FOLDER =
            Pattern.compile("\\$\\{Internal\\.(?:Entry\\.Current|(?:Job|Transformation)\\.Filename)\\.Directory}");

    private final Flows flows;
    private final IdentityHashMap<Document, String> names = new IdentityHashMap<>();
    private final Map<String, Document> packed = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private FlowArchive(Flows flows) {
        this.flows = flows;
    }

    /** The options give the variables that the names of called files are expanded with. Returns the flow's entry. */
    public static String write(Document document, RunOptions options, Location archive) throws IOException {
        FlowArchive all = new FlowArchive(options.caller().flows());
        String main = all.add(document, RunVariables.of(document, options.variables(), options.parameters()));
        try (PendingFile file = archive.write()) {
            ZipOutputStream zip = new ZipOutputStream(file);
            for (Map.Entry<String, Document> entry : all.packed.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue().xml().bytes());
            }
            zip.finish();
            file.commit();
        }
        return main;
    }

    private String add(Document document, Variables variables) {
        String known = names.get(document);
        if (known != null) {
            return known;
        }
        String name = freeName(document);
        names.put(document, name);
        packed.put(name, document);
        IdentityHashMap<Element, String> calls = new IdentityHashMap<>();
        for (CalledFlows.Call call : CalledFlows.callsIn(document)) {
            Document called = flows.document(call.reference(), Environment.of(document, variables));
            calls.put(call.element(), add(called, RunVariables.of(called, variables, Map.of())));
        }
        packed.put(name, document.withRoot(moved(document.root(), calls, variables)));
        return name;
    }

    private String freeName(Document document) {
        String stem = document.file()
                .map(file -> String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", ""))
                .orElse(document.name())
                .replaceAll("[^\\p{L}\\p{N}._-]", "_");
        String extension = document instanceof Job ? ".kjb" : ".ktr";
        String name = stem + extension;
        for (int number = 2; packed.containsKey(name); number++) {
            name = stem + "_" + number + extension;
        }
        return name;
    }

    /** Calls point into the archive, and whatever else lay beside the file is named by its old place. */
    private static Element moved(Element element, Map<Element, String> calls, Variables variables) {
        if (element.children().isEmpty()) {
            Matcher folder = OWN_FOLDER.matcher(element.text());
            return folder.find()
                    ? element.withText(
                            folder.replaceAll(use -> Matcher.quoteReplacement(variables.expand(use.group()))))
                    : element;
        }
        Element result = element;
        for (String tag :
                element.children().stream().map(Element::name).distinct().toList()) {
            result = result.updateAll(tag, child -> moved(child, calls, variables));
        }
        String called = calls.get(element);
        return called == null
                ? result
                : result.withText("specification_method", "filename")
                        .withText("filename", "${Internal.Entry.Current.Directory}/" + called);
    }
}
