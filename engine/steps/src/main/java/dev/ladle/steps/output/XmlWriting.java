package dev.ladle.steps.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.text.Encodings;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.steps.xml.XmlMarkup;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A running {@link XmlOutput}. Its files replace older ones when it has finished. */
final class XmlWriting implements Operator.InOrder {
    private record Part(String name, int column, Converter formatter, boolean isAttribute) {}

    private final XmlOutput settings;
    private final StepContext context;
    private final Conversions conversions;
    private final TextTarget target;
    private final TextFileNames names;
    private final Charset charset;
    private final XmlMarkup markup;
    private final List<TextFile> files = new ArrayList<>();
    private long rowsInFile;

    XmlWriting(XmlOutput settings, StepContext context) throws IOException {
        this.settings = settings;
        this.context = context;
        XmlMarkup.requireName(settings.root());
        XmlMarkup.requireName(settings.rowElement());
        conversions = Conversions.of(context.variables());
        target = settings.file().asText();
        names = new TextFileNames(target, context, part -> String.format(Locale.ROOT, "_%05d", part + 1));
        charset = Encodings.named(context.expand(settings.encoding()));
        markup = XmlMarkup.forFile(charset);
        if (!target.waitsForRows()) {
            startFile();
        }
    }

    @Override
    public void run(Input in, Output out) throws IOException {
        Schema output = settings.sized(in.schema());
        List<Part> parts = null;
        for (Batch rows : in) {
            parts = parts == null ? parts(rows.schema()) : parts;
            write(rows, parts);
            out.emit(rows.as(output));
        }
        if (!files.isEmpty()) {
            endFile();
        }
        files.forEach(TextFile::commit);
    }

    private List<Part> parts(Schema input) {
        List<Part> parts = new ArrayList<>();
        Set<String> attributes = new HashSet<>();
        for (XmlOutput.Written written : settings.fields()) {
            int column = input.require(written.markup().field());
            Field field =
                    written.markup().formatted(input.field(column), "").withSize(written.length(), written.precision());
            Part part = new Part(
                    written.markup().xmlName(),
                    column,
                    conversions.formatter(field),
                    written.content() == XmlOutput.Content.ATTRIBUTE);
            if (part.isAttribute() && !attributes.add(part.name())) {
                throw new LadleException("Two fields are written as the attribute '" + part.name() + "'.");
            }
            parts.add(part);
        }
        for (int column = 0; settings.fields().isEmpty() && column < input.size(); column++) {
            Field field = input.field(column);
            parts.add(new Part(XmlMarkup.requireName(field.name()), column, conversions.formatter(field), false));
        }
        return parts;
    }

    private void write(Batch rows, List<Part> parts) throws IOException {
        RowErrors errors = new RowErrors();
        List<@Nullable String[]> texts = parts.stream()
                .map(part -> XmlMarkup.texts(rows, part.column(), part.formatter(), errors))
                .toList();
        errors.throwFirst(rows);
        for (int row = 0; row < rows.size(); row++) {
            if (files.isEmpty()) {
                startFile();
            } else if (rowsInFile > 0 && rowsInFile == names.linesPerFile()) {
                endFile();
                startFile();
            }
            if (rowsInFile++ == 0) {
                files.getLast().start(Optional.empty());
            }
            writeRow(parts, texts, row);
        }
        drain();
        context.counters().output().add(rows.size());
    }

    private void writeRow(List<Part> parts, List<@Nullable String[]> texts, int row) {
        markup.raw("<").raw(settings.rowElement());
        for (int i = 0; i < parts.size(); i++) {
            String text = texts.get(i)[row];
            if (parts.get(i).isAttribute() && text != null) {
                markup.attribute(parts.get(i).name(), text);
            }
        }
        boolean isEmpty = true;
        for (int i = 0; i < parts.size(); i++) {
            if (parts.get(i).isAttribute()) {
                continue;
            }
            String text = texts.get(i)[row];
            boolean omitted = settings.omitsNulls()
                    && !settings.fields().isEmpty()
                    && (text == null || (text.isEmpty() && conversions.emptyIsNull()));
            if (isEmpty && (i > 0 || !omitted)) {
                markup.raw(">");
                isEmpty = false;
            }
            markup.raw(i > 0 ? " " : "");
            if (!omitted) {
                writeElement(parts.get(i).name(), text);
            }
        }
        (isEmpty ? markup.raw("/>") : markup.end(settings.rowElement())).raw("\n");
    }

    private void writeElement(String name, @Nullable String text) {
        markup.raw("<").raw(name);
        if (text == null) {
            markup.raw(" />");
        } else {
            markup.raw(">").text(text).end(name);
        }
    }

    private void startFile() throws IOException {
        int part = files.size();
        files.add(context.own(new TextFile(
                names.file(target.name(), part), names.zipEntry(target.name(), part), target, charset, context)));
        rowsInFile = 0;
        markup.declaration(charset).raw("<").raw(settings.root());
        if (!settings.namespace().isEmpty()) {
            markup.attribute("xmlns", settings.namespace());
        }
        markup.raw(">\n");
    }

    private void endFile() {
        markup.end(settings.root()).raw("\n");
        drain();
        files.getLast().finish();
    }

    private void drain() {
        files.getLast().writeUncounted(markup.take().getBytes(UTF_8));
    }
}
