package dev.ladle.engine.cluster;

import dev.ladle.engine.run.StageRun;
import dev.ladle.engine.step.Emitter;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.RunResource;
import dev.ladle.engine.variable.Variables;

/** The service that a plugin gives to run {@link Stage}s on other machines. */
public interface ClusterRunner {

    /** Waits until the cluster can take work. */
    Cluster connect(String master, Variables variables) throws InterruptedException;

    /** One run's use of a cluster. */
    interface Cluster extends RunResource {
        Work begin(StageRun stage);
    }

    /** The cluster's part in one stage. Closing it frees what the cluster holds for it. */
    interface Work extends AutoCloseable {
        /** Takes all rows of an inlet that the driver feeds. Each step calls this on its own thread. */
        void send(String step, Stage.Inlet inlet, Input rows);

        /** Runs the stage once all rows have been sent, and emits those of its last step in their order. */
        void run(Emitter out);

        /** Makes {@link #run} end soon. Called from another thread. */
        void cancel();

        @Override
        void close();
    }
}
