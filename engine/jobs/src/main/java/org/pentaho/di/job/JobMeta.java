package org.pentaho.di.job;

import dev.ladle.engine.call.FlowReference;
import dev.ladle.engine.call.Flows;
import dev.ladle.engine.document.Transformation;
import org.pentaho.di.base.AbstractMeta;

/** A job that code has loaded, for a {@link Job} to run. */
public final class JobMeta extends AbstractMeta {
    final dev.ladle.engine.document.Job document;

    /** The second argument is Kettle's repository, which code never has here. */
    public JobMeta(String file, Object unusedRepository) {
        this(Flows.inFiles().job(new FlowReference(false, file, "", "", ".kjb"), unplaced(Transformation.empty(""))));
    }

    private JobMeta(dev.ladle.engine.document.Job document) {
        super(document);
        this.document = document;
    }
}
