package dev.ladle.designer.service;

import dev.ladle.dataservice.QueryEngine;
import dev.ladle.dataservice.source.Catalog;
import dev.ladle.dataservice.source.Service;
import dev.ladle.dataservice.source.ServiceReader;
import dev.ladle.engine.Homes;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.service.DataService;
import dev.ladle.engine.variable.Variables;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The designer's query engines, which share one cache. Nothing is loaded before the first call; none is for the UI thread. */
final class Engines {
    private @Nullable ServiceReader reader;
    private @Nullable Latest latest;

    /** Kept because an engine remembers the fields that it has asked databases for. */
    private record Latest(List<Object> madeFrom, QueryEngine engine) {}

    synchronized QueryEngine of(Transformation transformation) {
        Variables variables = Homes.variables();
        List<Object> madeFrom =
                List.of(transformation, transformation.file(), transformation.origin(), variables.all());
        if (latest == null || !latest.madeFrom.equals(madeFrom)) {
            latest = new Latest(madeFrom, new QueryEngine(Catalog.of(transformation, variables), reader()));
        }
        return latest.engine;
    }

    /** Returns whether anything was cached. */
    synchronized boolean clear(Transformation transformation, DataService service) {
        latest = null;
        return reader().clear(new Service(transformation, service, Variables.NONE));
    }

    private ServiceReader reader() {
        if (reader == null) {
            reader = new ServiceReader();
        }
        return reader;
    }
}
