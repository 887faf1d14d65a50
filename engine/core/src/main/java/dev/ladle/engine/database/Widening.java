package dev.ladle.engine.database;

import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.ValueType;
import java.sql.ResultSet;
import java.sql.Statement;
import java.sql.Types;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Writes the SQL for a column that is too small for its field. The new type holds every value that the old one could.
 *
 * @param table already quoted
 */
record Widening(Database database, TableDefinition types, String table) {
    /** Empty if the column is large enough, or the field does not say how large its values are. */
    String of(StoredColumn column, Field field) {
        if (database.dialect() == Dialect.SQLITE) {
            // Its types limit nothing.
            return "";
        }
        if (field.type() == ValueType.STRING && (column.isInteger() || column.isDecimal())) {
            // Such texts usually are numbers, and then it is the field that wants another type.
            return comment(describe(column) + ", and its field is a String. If it is to hold more than numbers:\n"
                    + change(column, types.text(-1)));
        }
        return widerType(column, field).map(type -> change(column, type)).orElse("");
    }

    private Optional<String> widerType(StoredColumn column, Field field) {
        if (column.isText()
                && field.type() == ValueType.STRING
                && column.size() > 0
                && field.length() > column.size()) {
            // MySQL's TEXT types count bytes, so they may hold more characters than their size says.
            return Optional.of(
                    types.text(column.typeName().endsWith("TEXT") ? ColumnFields.CLOB_LENGTH : field.length()));
        }
        if (field.type().isNumeric() && (column.isInteger() || (column.isDecimal() && column.size() > 0))) {
            return widerNumber(column, field);
        }
        boolean losesTime = column.type() == Types.DATE && field.type() == ValueType.TIMESTAMP;
        return losesTime ? Optional.of(types.type(field)) : Optional.empty();
    }

    private Optional<String> widerNumber(StoredColumn column, Field field) {
        boolean whole = field.type() == ValueType.INTEGER;
        int decimals = whole ? 0 : field.precision();
        if (decimals < 0) {
            decimals = column.scale() > 0 ? column.scale() : TableDefinition.DEFAULT_DECIMALS;
        }
        int digits = field.length() - (whole ? 0 : Math.max(0, field.precision()));
        if ((digits <= column.wholeDigits() && decimals <= column.scale())
                || (whole && column.type() == Types.BIGINT)) {
            return Optional.empty();
        }
        if (whole && column.isInteger()) {
            return Optional.of(types.type(field));
        }
        int scale = Math.max(decimals, column.scale());
        int before = Math.max(digits, column.wholeDigits() + (column.isInteger() ? 1 : 0));
        return Optional.of("DECIMAL(" + (before + scale) + ", " + scale + ")");
    }

    private String change(StoredColumn column, String type) {
        String name = database.dialect().quote(column.name());
        Optional<String> clause = switch (database.dialect()) {
            case POSTGRESQL -> Optional.of("ALTER COLUMN " + name + " TYPE " + type);
            case MYSQL -> restOfDefinition(name).map(rest -> "MODIFY " + name + " " + type + rest);
            case SQL_SERVER ->
                Optional.of("ALTER COLUMN " + name + " " + type + (column.nullable() ? " NULL" : " NOT NULL"));
            case ORACLE -> Optional.of("MODIFY (" + name + " " + type + ")").filter(_ -> !type.equals("CLOB"));
            default ->
                Optional.of("ALTER COLUMN " + name + " SET DATA TYPE " + type)
                        .filter(_ -> database.dialect() != Dialect.DERBY
                                || (column.type() == Types.VARCHAR && type.startsWith("VARCHAR")));
        };
        return clause.map(text -> "ALTER TABLE " + table + " " + text + ";\n")
                .orElseGet(
                        () -> comment(describe(column) + " and needs to be " + type + ", which no ALTER can make it."));
    }

    /** MySQL forgets a column's NOT NULL, default, collation and comment unless they are given again. */
    private Optional<String> restOfDefinition(String quotedName) {
        String definition = database.call(session -> {
            try (Statement query = session.connection().createStatement();
                    ResultSet shown = session.running(query).executeQuery("SHOW CREATE TABLE " + table)) {
                return shown.next() ? shown.getString(2) : "";
            }
        });
        Matcher line = Pattern.compile("(?md)^ +" + Pattern.quote(quotedName)
                        + " (?!enum|set|year)\\w++(?:\\([\\d,]+\\))?(?: unsigned)?(?: zerofill)?(.*?),?$")
                .matcher(definition);
        return line.find() ? Optional.ofNullable(line.group(1)) : Optional.empty();
    }

    private static String describe(StoredColumn column) {
        return "The column " + column.name() + " is " + column.declaredType();
    }

    /** Line by line, since a name may hold a line break. */
    private static String comment(String text) {
        return text.lines().map(line -> "-- " + line + "\n").collect(Collectors.joining());
    }
}
