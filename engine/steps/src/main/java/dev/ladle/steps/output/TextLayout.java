package dev.ladle.steps.output;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.text.CellFormat;
import dev.ladle.engine.text.CellFormat.Style;
import dev.ladle.engine.text.Dialect;
import dev.ladle.engine.text.Encodings;
import dev.ladle.engine.text.Lines;
import dev.ladle.engine.text.Quoting;
import dev.ladle.engine.text.RecordJoiner;
import dev.ladle.engine.text.RowFormatter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.output.TextFileOutput.TextField;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the settings of {@link TextFileOutput} make of a stream's fields: the header, and the format of the rows. */
final class TextLayout {
    private final TextFileOutput settings;
    private final Dialect dialect;
    private final Charset charset;
    private final Conversions conversions;

    TextLayout(TextFileOutput settings, Environment environment) {
        this.settings = settings;
        dialect = new Dialect(environment.expand(settings.separator()), environment.expand(settings.enclosure()));
        charset = Encodings.named(environment.expand(settings.encoding()));
        conversions = Conversions.of(environment.variables());
    }

    Charset charset() {
        return charset;
    }

    RowFormatter rows(Schema input) {
        List<CellFormat> cells = new ArrayList<>();
        Style listed = dialect.separator().isEmpty() ? Style.FIXED_WIDTH : Style.PADDED;
        for (TextField field : settings.fields()) {
            int index = input.require(field.name());
            cells.add(cell(index, field.applyTo(input.field(index), charset.name()), listed, field.nullText()));
        }
        for (int index = 0; settings.fields().isEmpty() && index < input.size(); index++) {
            cells.add(cell(index, input.field(index), Style.FORMATTED, ""));
        }
        List<Quoting> quoting = cells.stream()
                .map(cell -> quoting(isString(cell.field()) && !settings.padded()))
                .toList();
        return new RowFormatter(cells, joiner(quoting), charset);
    }

    /** Empty if no fields are known, as when no rows came from a query. */
    Optional<Lines> header(Schema input) {
        List<String> names = settings.fields().isEmpty()
                ? input.names()
                : settings.fields().stream().map(TextField::name).toList();
        List<Quoting> quoting = names.stream()
                .map(input::indexOf)
                .map(index -> quoting(index >= 0 && isString(input.field(index))))
                .toList();
        TextColumn[] row = names.stream().map(name -> TextColumn.of(name)).toArray(TextColumn[]::new);
        return names.isEmpty() ? Optional.empty() : Optional.of(joiner(quoting).join(row, 1));
    }

    private CellFormat cell(int index, Field field, Style style, String nullText) {
        return new CellFormat(
                index, field, settings.fastDump() ? Style.UNFORMATTED : style, nullText, charset, conversions);
    }

    private Quoting quoting(boolean canBeForced) {
        if (canBeForced && settings.enclosesStrings()) {
            return Quoting.ALWAYS;
        }
        return settings.ignoresContent() ? Quoting.NEVER : Quoting.WHEN_NEEDED;
    }

    private RecordJoiner joiner(List<Quoting> quoting) {
        return new RecordJoiner(dialect, settings.lineEnd().text(), quoting);
    }

    private static boolean isString(Field field) {
        return field.type() == ValueType.STRING;
    }
}
