package dev.ladle.engine.value;

import dev.ladle.engine.LadleException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A step fails because of one row. */
public final class RowFailure extends LadleException {
    private static final long serialVersionUID = 1;

    private final long rowNumber;
    private final @Nullable String place;
    private final RowError error;

    RowFailure(long rowNumber, Optional<String> place, RowError error) {
        super(place.orElse("Row " + rowNumber) + (error.field().isEmpty() ? ": " : ", ") + error.describe());
        this.rowNumber = rowNumber;
        this.place = place.orElse(null);
        this.error = error;
    }

    /** The same failure, once it is known how many rows came before its batch. */
    public RowFailure after(long earlierRows) {
        return new RowFailure(earlierRows + rowNumber, Optional.ofNullable(place), error);
    }
}
