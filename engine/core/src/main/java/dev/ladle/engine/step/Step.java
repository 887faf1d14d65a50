package dev.ladle.engine.step;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Declares a step type, on the record that holds its {@link StepSettings}. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Step {
    /** Kettle's id, as in a step's {@code <type>}. It also names the icon. */
    String id();

    /** Other ids that files use for this type. */
    String[] aliases() default {};

    String title();

    Folder folder();

    /** What the step does, in a sentence or two. */
    String help();

    /** For a plugin: SVG path data on a 24 px grid, which is stroked and never filled. Empty takes the id's icon. */
    String icon() default "";

    /** Tags of this step that cannot affect a result here, such as buffer sizes; all others must be settings. */
    String[] inert() default {};
}
