package dev.ladle.engine.settings;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.variable.Secrets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Keeps the passwords that are typed into a record of settings out of it, and leaves alone those that it came with. */
public final class TypedPasswords {
    private static final Pattern ONLY_VARIABLES = Pattern.compile("(?:\\$\\{[^}]+}|%%[^%]+%%)*+");

    /** What each password is written as. */
    private final Map<String, String> written = new HashMap<>();

    public TypedPasswords(Object original) {
        replacing(original, password -> written.computeIfAbsent(password, same -> same));
    }

    /** The record with a variable of {@link Secrets} for each new password. */
    public <R> R hiddenIn(R record) {
        return replacing(
                record,
                password -> ONLY_VARIABLES.matcher(password).matches()
                        ? password
                        : written.computeIfAbsent(password, TypedPasswords::hold));
    }

    /** What may stand for a password where others can read it: a variable of {@link Secrets}, unless it is one. */
    public static String hidden(String password) {
        return ONLY_VARIABLES.matcher(password).matches() ? password : hold(password);
    }

    private static String hold(String typed) {
        if (Secrets.areIn(typed)) {
            throw new LadleException(
                    "A stored password cannot be edited. Clear the field and type the whole password.");
        }
        return Secrets.hold(Passwords.reveal(typed));
    }

    private static <R> R replacing(R record, UnaryOperator<String> change) {
        Form form = Form.of(record.getClass());
        R result = record;
        for (Property property : form.properties()) {
            Object before = property.get(record);
            Object after = replacing(property, before, change);
            result = after.equals(before) ? result : form.with(result, property, after);
        }
        return result;
    }

    private static Object replacing(Property property, Object value, UnaryOperator<String> change) {
        return switch (value) {
            case String text when property.kind() == Kind.PASSWORD -> change.apply(text);
            case List<?> items ->
                items.stream().map(item -> replacing(property, item, change)).toList();
            case Record nested -> replacing(nested, change);
            default -> value;
        };
    }
}
