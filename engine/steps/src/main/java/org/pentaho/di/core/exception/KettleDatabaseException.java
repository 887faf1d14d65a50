package org.pentaho.di.core.exception;

public class KettleDatabaseException extends KettleException {
    private static final long serialVersionUID = 1;

    public KettleDatabaseException(String message) {
        super(message);
    }

    public KettleDatabaseException(Throwable cause) {
        super(cause);
    }

    public KettleDatabaseException(String message, Throwable cause) {
        super(message, cause);
    }
}
