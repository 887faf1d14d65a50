package dev.ladle.engine.value;

import dev.ladle.engine.LadleException;
import java.util.Optional;

/** A step fails because of one row. */
public final class RowFailure extends LadleException {
    private static final long serialVersionUID = 1;

    private final long rowNumber;
    private final transient Optional<String> place;
    private final transient RowError error;

    RowFailure(long rowNumber, Optional<String> place, RowError error) {
        super(place.orElse("Row " + rowNumber) + (error.field().isEmpty() ? ": " : ", ") + error.describe());
        this.rowNumber = rowNumber;
        this.place = place;
        this.error = error;
    }

    /** The same failure, once it is known how many rows came before its batch. */
    public RowFailure after(long earlierRows) {
        return new RowFailure(earlierRows + rowNumber, place, error);
    }
}
