package dev.ladle.engine.edit;

import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.service.DataServices;

/** Removes a data service. The parameters of its pushdowns stay, since the steps still use them. */
public record RemoveDataService(String name) implements Edit {

    @Override
    public String label() {
        return "Delete data service";
    }

    @Override
    public Transformation applyTo(Transformation before) {
        return before.withRoot(DataServices.without(before.root(), name));
    }
}
