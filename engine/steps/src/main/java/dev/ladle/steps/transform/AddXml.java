package dev.ladle.steps.transform;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.text.Encodings;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.xml.MarkupField;
import dev.ladle.steps.xml.XmlMarkup;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

@Step(
        id = "AddXML",
        title = "Add XML",
        folder = Folder.TRANSFORM,
        help = "Writes some fields of each row as a piece of XML, into a new field.",
        inert = {"fields/field/type", "fields/field/length", "fields/field/precision"})
public record AddXml(
        @Setting(tag = "valueName", label = "XML field", kind = Kind.NEW_FIELD, initial = "xml", required = true)
        String xmlField,

        @Setting(tag = "xml_repeat_element", label = "Root element", initial = "Row", required = true)
        String root,

        @Setting(tag = "encoding", label = "Encoding", kind = Kind.ENCODING, absent = "UTF-8")
        String encoding,

        @Setting(tag = "file/omitXMLheader", label = "Leave out the XML declaration")
        boolean omitsDeclaration,

        @Setting(tag = "file/omitNullValues", label = "Leave out null values")
        boolean omitsNulls,

        @Setting(tag = "fields/field", label = "Fields", help = "A field with the root's name gives the root's text.")
        List<Written> fields)
        implements PassesValues {

    public record Written(
            @Setting(tag = "", label = "Field") MarkupField markup,
            @Setting(tag = "nullif", label = "If null") String ifNull,
            @Setting(tag = "attribute", label = "Attribute") boolean isAttribute,

            @Setting(
                    tag = "attributeParentName",
                    label = "Of element",
                    help = "An earlier element; otherwise the root.")
            String parent) {}

    /** An element being filled for one row. Kettle puts attributes in the order of their names. */
    private record Piece(String name, String text, Map<String, String> attributes) {
        Piece(String name, String text) {
            this(name, text, new TreeMap<>());
        }

        XmlMarkup start(XmlMarkup markup) {
            markup.raw("<").raw(name);
            attributes.forEach(markup::attribute);
            return markup;
        }
    }

    @Override
    public Schema output(StepInputs inputs) {
        return inputs.main().plus(Field.of(xmlField, ValueType.STRING));
    }

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW;
    }

    @Override
    public Operator open(StepContext context) {
        XmlMarkup.requireName(root);
        List<String> names =
                fields.stream().map(field -> field.markup().xmlName()).toList();
        Charset charset = Encodings.named(context.expand(encoding));
        Conversions conversions = Conversions.of(context.variables());
        return Operator.mapping(input -> {
            Schema output = input.plus(Field.of(xmlField, ValueType.STRING));
            int[] columns = input.require(
                    fields.stream().map(field -> field.markup().field()).toList());
            List<Converter> formatters = fields.stream()
                    .map(field -> conversions.formatter(formatted(field.markup(), input)))
                    .toList();
            return (rows, errors) -> {
                List<@Nullable String[]> texts = IntStream.range(0, columns.length)
                        .mapToObj(i -> XmlMarkup.texts(rows, columns[i], formatters.get(i), errors))
                        .toList();
                XmlMarkup markup = XmlMarkup.forField(charset);
                String declaration =
                        omitsDeclaration ? "" : markup.declaration(charset).take();
                ColumnBuilder xml = ColumnBuilder.of(ValueType.STRING, rows.size());
                for (int row = 0; row < rows.size(); row++) {
                    xml.add(write(pieces(names, texts, row, conversions.emptyIsNull()), markup.raw(declaration)));
                }
                return rows.plus(output, xml.build());
            };
        });
    }

    private static Field formatted(MarkupField markup, Schema input) {
        Field field = input.field(markup.field());
        return markup.formatted(
                field, field.type().isNumeric() ? "#,##0.###" : field.format().mask());
    }

    /** The root, and then what it holds. */
    private List<Piece> pieces(List<String> names, List<@Nullable String[]> texts, int row, boolean emptyIsNull) {
        List<Piece> pieces = new ArrayList<>(List.of(new Piece(root, "")));
        for (int i = 0; i < fields.size(); i++) {
            Written field = fields.get(i);
            String text = texts.get(i)[row];
            if (text == null || (text.isEmpty() && emptyIsNull)) {
                if (omitsNulls) {
                    continue;
                }
                text = field.ifNull();
            }
            if (field.isAttribute()) {
                pieces.stream()
                        .filter(piece -> piece.name().equals(field.parent()))
                        .findFirst()
                        .orElse(pieces.getFirst())
                        .attributes()
                        .put(names.get(i), text);
            } else {
                pieces.add(new Piece(names.get(i), text));
            }
        }
        return pieces;
    }

    private String write(List<Piece> pieces, XmlMarkup markup) {
        pieces.getFirst().start(markup);
        if (pieces.size() == 1) {
            return markup.raw("/>").take();
        }
        markup.raw(">");
        for (Piece piece : pieces.subList(1, pieces.size())) {
            if (piece.name().equals(root)) {
                markup.text(piece.text());
            } else {
                piece.start(markup).raw(">").text(piece.text()).end(piece.name());
            }
        }
        return markup.end(root).take();
    }
}
