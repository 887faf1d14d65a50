package dev.ladle.engine.step;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares one component of a settings record. XML binding, the dialog, checks, renames and help are derived from it.
 *
 * <p>A component is a String (never null; a number that may hold a variable is a String too), a boolean, an int, a long,
 * an enum that implements {@link dev.ladle.engine.value.Choice}, a record of further settings, or a List of such records
 * or of Strings. Components are shown, and new tags written, in the order of their declaration.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Setting {
    /** The tag of a nested record of single values that only Ladle has. They are kept in the Ladle attributes group. */
    String LADLE = "attributes";

    /**
     * The path of the tag below the record's element: {@code file/name}. For a list, the path of the repeated tag:
     * {@code fields/field}. Empty for a nested record whose tags sit directly in the same element.
     * {@code @name} is an attribute of the record's element.
     */
    String tag();

    /** Paths that older files use, read when {@link #tag()} is absent. */
    String[] formerly() default {};

    /**
     * For a list whose rows have no tag of their own, as in Kettle's lists of files: the tags of all rows repeat inside
     * the one {@link #tag()}, and the n-th of each name belongs to the n-th row.
     */
    boolean interleaved() default false;

    /** For a list of Strings whose tags are numbered ({@code step0}, {@code step1}): the tag that says how many there are. */
    String countedBy() default "";

    /** Empty for a setting that dialogs do not show. */
    String label();

    String help() default "";

    Kind kind() default Kind.TEXT;

    /** The value in a new step or table row, as XML would spell it. Without it: as for {@link #absent()}. */
    String initial() default "";

    /** The value when a file has no such tag or an empty one. Without it: empty, false, 0 or the first constant. */
    String absent() default "";

    /** For a boolean, the two words that Spoon writes. Y, yes and true in any case always read as true. */
    String spelling() default "Y/N";

    /** Starts a tab of the dialog, which lasts until the next component that names one. */
    String tab() default "";

    /** Starts a titled group within the tab. */
    String section() default "";

    /** For a nested record: dialogs and help show its settings among their neighbours, and not under its label. */
    boolean unheaded() default false;

    /**
     * The setting applies, and is shown, only if this holds of a sibling component: {@code header} (true or not empty),
     * {@code !header}, or {@code joinType=INNER|FULL} (enum constants). A setting that names itself is shown only while it is set.
     * {@code errors.ignored} names a component of a sibling record.
     */
    String appliesIf() default "";

    /** In a table its column comes right after the first two, ahead of settings that matter less. */
    boolean leads() default false;

    /** It is a problem to leave the setting empty where it applies. */
    boolean required() default false;

    /** Values that the dialog offers for a String; others may be typed. */
    String[] suggestions() default {};
}
