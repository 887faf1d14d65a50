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
import java.util.List;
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
    private final Map<String, Member> packed = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private final String main;

    /** A flow as it is in the archive, and the variables that it would start with where it is now. */
    public record Member(String name, Document document, Variables variables) {}

    private FlowArchive(Document document, RunOptions options) {
        flows = options.caller().flows();
        main = add(document, RunVariables.of(document, options.variables(), options.parameters()));
    }

    /** The options give the variables that the names of called files are expanded with. */
    public static FlowArchive of(Document document, RunOptions options) {
        return new FlowArchive(document, options);
    }

    /** The entry of the flow that calls the others. */
    public String main() {
        return main;
    }

    public List<Member> members() {
        return List.copyOf(packed.values());
    }

    /** Returns the flow's entry. */
    public static String write(Document document, RunOptions options, Location archive) throws IOException {
        FlowArchive all = of(document, options);
        try (PendingFile file = archive.write()) {
            ZipOutputStream zip = new ZipOutputStream(file);
            for (Member member : all.members()) {
                zip.putNextEntry(new ZipEntry(member.name()));
                zip.write(member.document().xml().bytes());
            }
            zip.finish();
            file.commit();
        }
        return all.main;
    }

    private String add(Document document, Variables variables) {
        String known = names.get(document);
        if (known != null) {
            return known;
        }
        String name = freeName(document);
        names.put(document, name);
        packed.put(name, new Member(name, document, variables));
        IdentityHashMap<Element, String> calls = new IdentityHashMap<>();
        for (CalledFlows.Call call : CalledFlows.callsIn(document)) {
            Document called = flows.document(call.reference(), Environment.of(document, variables));
            calls.put(call.element(), add(called, RunVariables.of(called, variables, Map.of())));
        }
        packed.put(name, new Member(name, document.withRoot(moved(document.root(), calls, variables)), variables));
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
