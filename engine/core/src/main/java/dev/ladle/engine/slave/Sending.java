package dev.ladle.engine.slave;

/** What goes to a server with a flow. Its shared connections and its passwords always do. */
public enum Sending {
    /** The server finds what it calls, in its own repository or on its own disk. */
    FLOW_ALONE,
    CALLED_FLOWS,
    /** Also the local input files that the flows name by a relative path. */
    CALLED_FLOWS_AND_INPUTS
}
