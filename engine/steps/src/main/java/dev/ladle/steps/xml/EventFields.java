package dev.ladle.steps.xml;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.util.List;
import java.util.stream.Stream;

/** The fields of XML input stream. Nest it with an empty tag. */
public record EventFields(
        @Setting(tag = "includeFilenameField", label = "Add the file name")
        boolean addsFileName,

        @Setting(
                tag = "filenameField",
                label = "File name field",
                kind = Kind.NEW_FIELD,
                appliesIf = "addsFileName",
                absent = "xml_filename")
        String fileName,

        @Setting(tag = "includeRowNumberField", label = "Add the row number")
        boolean addsRowNumber,

        @Setting(
                tag = "rowNumberField",
                label = "Row number field",
                kind = Kind.NEW_FIELD,
                appliesIf = "addsRowNumber",
                absent = "xml_row_number")
        String rowNumber,

        @Setting(tag = "includeDataTypeNumericField", label = "Add the event number")
        boolean addsEventNumber,

        @Setting(
                tag = "dataTypeNumericField",
                label = "Event number field",
                kind = Kind.NEW_FIELD,
                appliesIf = "addsEventNumber",
                absent = "xml_data_type_numeric")
        String eventNumber,

        @Setting(tag = "includeDataTypeDescriptionField", label = "Add the event name", initial = "Y")
        boolean addsEventName,

        @Setting(
                tag = "dataTypeDescriptionField",
                label = "Event name field",
                kind = Kind.NEW_FIELD,
                appliesIf = "addsEventName",
                absent = "xml_data_type_description")
        String eventName,

        @Setting(tag = "includeXmlLocationLineField", label = "Add the line")
        boolean addsLine,

        @Setting(
                tag = "xmlLocationLineField",
                label = "Line field",
                kind = Kind.NEW_FIELD,
                appliesIf = "addsLine",
                absent = "xml_location_line")
        String line,

        @Setting(tag = "includeXmlLocationColumnField", label = "Add the column")
        boolean addsColumn,

        @Setting(
                tag = "xmlLocationColumnField",
                label = "Column field",
                kind = Kind.NEW_FIELD,
                appliesIf = "addsColumn",
                absent = "xml_location_column")
        String column,

        @Setting(tag = "includeXmlElementIDField", label = "Add the element id", initial = "Y")
        boolean addsElementId,

        @Setting(
                tag = "xmlElementIDField",
                label = "Element id field",
                kind = Kind.NEW_FIELD,
                appliesIf = "addsElementId",
                absent = "xml_element_id")
        String elementId,

        @Setting(tag = "includeXmlParentElementIDField", label = "Add the parent id", initial = "Y")
        boolean addsParentId,

        @Setting(
                tag = "xmlParentElementIDField",
                label = "Parent id field",
                kind = Kind.NEW_FIELD,
                appliesIf = "addsParentId",
                absent = "xml_parent_element_id")
        String parentId,

        @Setting(tag = "includeXmlElementLevelField", label = "Add the level", initial = "Y")
        boolean addsLevel,

        @Setting(
                tag = "xmlElementLevelField",
                label = "Level field",
                kind = Kind.NEW_FIELD,
                appliesIf = "addsLevel",
                absent = "xml_element_level")
        String level,

        @Setting(tag = "includeXmlPathField", label = "Add the path", initial = "Y")
        boolean addsPath,

        @Setting(
                tag = "xmlPathField",
                label = "Path field",
                kind = Kind.NEW_FIELD,
                appliesIf = "addsPath",
                absent = "xml_path")
        String path,

        @Setting(tag = "includeXmlParentPathField", label = "Add the parent path", initial = "Y")
        boolean addsParentPath,

        @Setting(
                tag = "xmlParentPathField",
                label = "Parent path field",
                kind = Kind.NEW_FIELD,
                appliesIf = "addsParentPath",
                absent = "xml_parent_path")
        String parentPath,

        @Setting(tag = "includeXmlDataNameField", label = "Add the name", initial = "Y")
        boolean addsName,

        @Setting(
                tag = "xmlDataNameField",
                label = "Name field",
                kind = Kind.NEW_FIELD,
                appliesIf = "addsName",
                absent = "xml_data_name")
        String name,

        @Setting(tag = "includeXmlDataValueField", label = "Add the value", initial = "Y")
        boolean addsValue,

        @Setting(
                tag = "xmlDataValueField",
                label = "Value field",
                kind = Kind.NEW_FIELD,
                appliesIf = "addsValue",
                absent = "xml_data_value")
        String value,

        @Setting(
                tag = "defaultStringLen",
                label = "Length of names and values",
                kind = Kind.VARIABLE_TEXT,
                absent = "1024")
        String textLength) {

    public List<EventWalk.Fact> wanted() {
        return Stream.of(EventWalk.Fact.values())
                .filter(fact -> !nameOf(fact).isEmpty())
                .toList();
    }

    public List<Field> fields(Variables variables) {
        return wanted().stream().map(fact -> field(fact, variables)).toList();
    }

    private Field field(EventWalk.Fact fact, Variables variables) {
        Field text = Field.of(variables.expand(nameOf(fact)), ValueType.STRING);
        return switch (fact) {
            case FILE -> text.withSize(256, -1);
            case TYPE -> text.withSize(25, -1);
            case PATH, PARENT_PATH -> text.withSize(1024, -1);
            case NAME, VALUE ->
                text.withSize((int) variables.wholeNumber("length of names and values", textLength, 1024), -1);
            default ->
                Conversions.of(variables)
                        .newField(text.name(), ValueType.INTEGER)
                        .withSize(10, 0);
        };
    }

    private String nameOf(EventWalk.Fact fact) {
        return switch (fact) {
            case FILE -> addsFileName ? fileName : "";
            case ROW -> addsRowNumber ? rowNumber : "";
            case TYPE_NUMBER -> addsEventNumber ? eventNumber : "";
            case TYPE -> addsEventName ? eventName : "";
            case LINE -> addsLine ? line : "";
            case COLUMN -> addsColumn ? column : "";
            case ID -> addsElementId ? elementId : "";
            case PARENT_ID -> addsParentId ? parentId : "";
            case LEVEL -> addsLevel ? level : "";
            case PATH -> addsPath ? path : "";
            case PARENT_PATH -> addsParentPath ? parentPath : "";
            case NAME -> addsName ? name : "";
            case VALUE -> addsValue ? value : "";
        };
    }
}
