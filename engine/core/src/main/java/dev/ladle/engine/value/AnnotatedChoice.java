package dev.ladle.engine.value;

import static java.util.Objects.requireNonNull;

import java.util.List;

/** A choice whose constants each have an {@link Option}, and so need no fields of their own. */
public interface AnnotatedChoice extends Choice {
    @Override
    default String code() {
        return option().code();
    }

    @Override
    default String label() {
        return option().label();
    }

    @Override
    default List<String> aliases() {
        return List.of(option().aliases());
    }

    private Option option() {
        Enum<?> constant = (Enum<?>) this;
        try {
            return requireNonNull(
                    constant.getDeclaringClass().getField(constant.name()).getAnnotation(Option.class));
        } catch (NoSuchFieldException e) {
            throw new IllegalStateException(e);
        }
    }
}
