package dev.ladle.steps;

import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.run.Plan;

/** Writes a small transformation for a test. */
public final class Flow {
    private final StringBuilder info = new StringBuilder();
    private final StringBuilder body = new StringBuilder();
    private final StringBuilder hops = new StringBuilder();
    private final StringBuilder errors = new StringBuilder();

    public Flow step(String name, String type, String settings) {
        body.append("<step><name>%s</name><type>%s</type>%s<GUI><xloc>0</xloc><yloc>0</yloc><draw>Y</draw></GUI></step>"
                .formatted(name, type, settings));
        return this;
    }

    public Flow dummies(String... names) {
        for (String name : names) {
            step(name, "Dummy", "");
        }
        return this;
    }

    /** Joins each step to the next. */
    public Flow hops(String... steps) {
        for (int i = 1; i < steps.length; i++) {
            hops.append("<hop><from>%s</from><to>%s</to><enabled>Y</enabled></hop>".formatted(steps[i - 1], steps[i]));
        }
        return this;
    }

    public Flow errorHop(String from, String to, String settings) {
        errors.append(
                "<error><source_step>%s</source_step><target_step>%s</target_step><is_enabled>Y</is_enabled>%s</error>"
                        .formatted(from, to, settings));
        return hops(from, to);
    }

    /** XML for the transformation's {@code info} element. */
    public Flow info(String xml) {
        info.append(xml);
        return this;
    }

    /** XML beside the steps, such as a connection. */
    public Flow with(String xml) {
        body.append(xml);
        return this;
    }

    public Transformation transformation() {
        return Transformation.parse("<transformation><info><name>test</name>" + info + "</info><order>" + hops
                + "</order>" + body + "<step_error_handling>" + errors + "</step_error_handling></transformation>");
    }

    public Plan plan() {
        return Plan.of(transformation());
    }
}
