package dev.ladle.engine.entry;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Declares a type of job entry, on the record that holds its {@link EntrySettings}. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Entry {
    /** Kettle's id, as in an entry's {@code <type>}. It also names the icon. */
    String id();

    String title();

    EntryFolder folder();

    /** What the entry does, in a sentence or two. */
    String help();

    /** For a plugin: SVG path data on a 24 px grid, which is stroked and never filled. Empty takes the id's icon. */
    String icon() default "";

    /** Tags of this entry that cannot affect a result here; all others must be settings. */
    String[] inert() default {};
}
