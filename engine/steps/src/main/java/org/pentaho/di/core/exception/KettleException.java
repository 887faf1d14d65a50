package org.pentaho.di.core.exception;

/** What code written for Kettle throws and catches. */
public class KettleException extends Exception {
    private static final long serialVersionUID = 1;

    public KettleException() {}

    public KettleException(String message) {
        super(message);
    }

    public KettleException(Throwable cause) {
        super(cause);
    }

    public KettleException(String message, Throwable cause) {
        super(message, cause);
    }
}
